import type { Initiative } from "../../rules/module";
import type { Side } from "../../rules/table";
import { t } from "../../rules/text";

/** A d6 for each side, each round, highest first. A latecomer joins its side's roll. */
export const sideInitiative: Initiative = {
  eachRound: true,
  bySide: true,
  async roll({ dice }, { fighters }) {
    const rolled = new Map<Side, number>();
    for (const { side, initiative } of fighters) if (initiative !== null) rolled.set(side, initiative);
    const values: Record<string, number> = {};
    for (const side of ["party", "foes", "neutral"] as const) {
      const waiting = fighters.filter((fighter) => fighter.side === side && fighter.initiative === null);
      if (waiting.length === 0) continue;
      const value = rolled.get(side) ?? (await dice.roll("1d6", { label: t(`side.${side}`), final: true })).total;
      rolled.set(side, value);
      for (const { id } of waiting) values[id] = value;
    }
    const seen = [...rolled].filter(([side]) => fighters.some((fighter) => fighter.side === side && !fighter.hidden));
    const best = Math.max(...seen.map(([, value]) => value));
    const [first, tied] = seen.filter(([, value]) => value === best);
    if (!first) return { values };
    const text = tied ? t("initiative.tie") : t("initiative.first", { side: t(`side.${first[0]}`) });
    return { values, lines: [{ text }] };
  },
};
