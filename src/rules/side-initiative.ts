import type { Creature } from "./creature";
import type { Initiative } from "./module";
import type { Part } from "./parts";
import type { Side } from "./table";
import { t } from "./text";

export interface SideRules {
  die: string;
  /** Sides that tie roll again. Otherwise they act at the same time. */
  rerollTies?: boolean;
  parts?(members: Creature[]): Part[];
}

/** A die for each side, each round, highest first. A latecomer joins its side's roll. */
export function sideInitiative(rules: SideRules): Initiative {
  return {
    eachRound: true,
    bySide: true,
    async roll({ dice }, { fighters }) {
      const rolled = new Map<Side, number>();
      for (const { side, initiative } of fighters) if (initiative !== null) rolled.set(side, initiative);
      const waiting = fighters.filter(({ initiative }) => initiative === null);
      const fresh = (["party", "foes", "neutral"] as const).filter(
        (side) => !rolled.has(side) && waiting.some((fighter) => fighter.side === side),
      );
      const ties = (side: Side): boolean =>
        [...rolled].some(([other, value]) => other !== side && value === rolled.get(side));
      for (let rolling = fresh; rolling.length > 0; rolling = rules.rerollTies ? fresh.filter(ties) : []) {
        for (const side of rolling) {
          const members = waiting.filter((fighter) => fighter.side === side).map(({ creature }) => creature);
          const options = { label: t(`side.${side}`), parts: rules.parts?.(members), final: true };
          rolled.set(side, (await dice.roll(rules.die, options)).total);
        }
      }
      const values = Object.fromEntries(waiting.map(({ id, side }) => [id, rolled.get(side) ?? 0]));
      const seen = [...rolled].filter(([side]) => fighters.some((fighter) => fighter.side === side && !fighter.hidden));
      const best = Math.max(...seen.map(([, value]) => value));
      const [first, tied] = seen.filter(([, value]) => value === best);
      if (!first) return { values };
      const text = tied ? t("initiative.tie") : t("initiative.first", { side: t(`side.${first[0]}`) });
      return { values, lines: [{ text }] };
    },
  };
}
