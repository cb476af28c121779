import { defineChange, type Change } from "../../engine/change";
import { itemsOf } from "../../engine/creature";
import { sameKeyword, scoreKey } from "../../engine/keywords";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";
import { heal } from "../../mechanics/hit-points/hit-points";
import type { PowerRules } from "../../mechanics/powers/game";
import { OUTCOME_TYPES } from "../../mechanics/powers/outcome-types";
import type { OutcomeType } from "../../mechanics/powers/registry";
import { stabilised } from "./changes";
import { kimActor, kimSpell } from "./model";
import { ABILITIES } from "./rules/abilities";
import { slotCost } from "./slot-cost";
import { castingsLeft } from "./slots";

export const abilityDamaged = defineChange({
  type: "kim.abilityDamage",
  shape: { ability: s.choice(ABILITIES), amount: s.int(0, { min: 0 }) },
  anyone: true,
  describe: ({ ability, amount }) => t("kim.change.abilityDamage", { ability: t(`kim.field.${ability}`), amount }),
  apply(draft, { ability, amount }) {
    kimActor.of(draft).abilityDamage[ability] += amount;
  },
});

/** A shared outcome as this game does it. */
function ours(id: string, run: (shared: OutcomeType["run"]) => OutcomeType["run"]): Record<string, OutcomeType> {
  const shared = OUTCOME_TYPES[id];
  return shared ? { [id]: { ...shared, run: run((call) => shared.run(call)) } } : {};
}

export const outcomes: Record<string, OutcomeType> = {
  // Healing counts up from below 0, and stops the bleeding even if it leaves the patient there.
  ...ours("heal", (shared) => async (call) => {
    const { subject } = call;
    const entry = await shared(call);
    const changes = entry?.changes?.flatMap((change): Change[] => {
      if (change.type !== heal.type) return [change];
      const { amount } = change.data as { amount: number };
      const stops = subject.system.hp.value + amount < 0 ? [stabilised.on(subject)] : [];
      return [heal.on(subject, { amount, fromZero: false }), ...stops];
    });
    return { ...entry, changes };
  }),
  // A loss with no time of its own is ability damage, which rest mends.
  ...ours("abilityLoss", (shared) => async (call) => {
    const { what, duration, span } = call.outcome;
    const ability = ABILITIES.find((each) => sameKeyword(each, scoreKey(what.trim())));
    if (!ability || duration.trim() || span !== "rounds") return shared(call);
    return { changes: [abilityDamaged.on(call.subject, { ability, amount: Math.max(0, await call.amount()) })] };
  }),
  // Another attack is one blow, where a click on the weapon is the whole round's.
  ...ours("attack", (shared) => async (call) => ({
    buttons: (await shared(call))?.buttons?.map((button) => ({ ...button, action: "kim.attack" })),
  })),
  // Both sides may spend points on a trip, so it needs a card of its own.
  trip: {
    label: t("kim.outcome.trip"),
    fields: [],
    run({ holder, subject: { name, uuid } }) {
      const [label, args] = [t("kim.check.tripName", { name }), { to: "trip", targets: [uuid] }];
      return holder && { buttons: [{ label, action: "kim.shove", actor: holder.uuid, args }] };
    },
  },
};

/** A drained level is a negative level, which is what the shared rule gives. */
export const powerRules: PowerRules = {
  spendSlot(creature, least) {
    const [spell] = itemsOf(creature, "spell")
      .filter(
        (each) => kimSpell.of(each).level >= least && kimSpell.of(each).perDay > 0 && castingsLeft(creature, each) > 0,
      )
      .toSorted((a, b) => kimSpell.of(a).level - kimSpell.of(b).level);
    return (spell && slotCost(creature, spell)[0]) ?? null;
  },
};
