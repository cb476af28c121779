import { tableAction, type ActorContext } from "../../rules/action";
import type { Entry } from "../../rules/card";
import { defineChange } from "../../rules/change";
import type { Module } from "../../rules/module";
import { s } from "../../rules/schema";
import { namedOrTargeted } from "../../rules/targets";
import { refuse, t } from "../../rules/text";
import { atMinusConstitution, deadAt, deathData, isBleeding, RULE } from "./rules";

const aided = defineChange({
  type: "death.aided",
  shape: {},
  anyone: true,
  describe: () => t("death.aided"),
  apply(draft) {
    deathData.of(draft).aided = true;
  },
});

/** Not damage, which temporary hit points would soak and other rules would answer. */
const bleeds = defineChange({
  type: "death.bleeds",
  shape: {},
  anyone: true,
  describe: () => t("death.losesOne"),
  apply({ system, creature }, _data, table) {
    if (isBleeding({ ...creature, system }, table)) system.hp.value -= 1;
  },
});

function bleed({ actor, table }: ActorContext): Entry | null {
  if (!isBleeding(actor, table)) return null;
  const { name, uuid, system } = actor;
  const at = deadAt(actor, table);
  const last = system.hp.value - 1 <= at;
  const aid = { label: t("death.aid", { name }), action: "death.giveAid", args: { who: uuid }, once: `aid-${uuid}` };
  return {
    lines: [{ text: last ? t("death.bledOut", { name }) : t("death.bleeds", { name, at: -at }), tone: "bad" }],
    changes: [bleeds.on(actor)],
    buttons: last ? [] : [aid],
  };
}

/** Anyone may do this for a fallen friend. */
const giveAid = tableAction({
  args: { who: s.text() },
  main: "who",
  run({ table, targets }, { who }) {
    const patient = namedOrTargeted({ table, targets }, who);
    const { name } = patient;
    if (!isBleeding(patient, table)) refuse("death.notBleeding", { name });
    return { title: t("death.aid", { name }), changes: [aided.on(patient)], rule: RULE };
  },
});

/** A character falls at 0, loses a hit point a round until aided, and dies at minus Constitution. */
export const death: Module = {
  id: "death",
  rule: RULE,
  actor: deathData,
  death: atMinusConstitution,
  actions: { giveAid },
  changes: [aided, bleeds],
  upkeep: { roundEnd: bleed },
  afterDamage(draft) {
    deathData.of(draft).aided = false;
  },
  sheet: () => import("./panels"),
  badges: (creature, table) =>
    isBleeding(creature, table) ? [{ text: t("death.bleeding"), tone: "bad", glyph: "bleeding-wound" }] : [],
};
