import type { Creature } from "../../creature";
import { t } from "../../text";
import type { Panel, WindowPanel } from "../../view";
import { presentMembers } from "../party/data";
import { clockSettings, clockState, timeAt, TURNS_AN_HOUR } from "./data";
import { FLAMES, fuelOf, lightData } from "./lights";

export const clockPanel: WindowPanel = {
  order: 5,
  template: "clock/clock",
  context({ table }) {
    const { turn } = table.world(clockState);
    const { every, chance } = table.settings(clockSettings);
    return {
      turn,
      time: timeAt(turn),
      marks: Array.from({ length: TURNS_AN_HOUR }, (_, index) => ({ passed: index < turn % TURNS_AN_HOUR })),
      next: every > 0 ? t("clock.nextCheck", { turn: turn + every - (turn % every), chance }) : t("clock.noChecks"),
    };
  },
};

/** A row for each light that a creature has burning or could light. */
function flamesOf(creature: Creature, stored: { system: object } = creature): object[] {
  const { uuid, name } = creature;
  return FLAMES.flatMap((flame) => {
    const left = lightData.of(stored)[flame];
    const spare = fuelOf(creature, flame)?.system.quantity ?? 0;
    return left + spare > 0 ? { uuid, name, flame, left, spare, label: t(`lights.field.${flame}`) } : [];
  });
}

export const partyLightPanel: WindowPanel = {
  order: 6,
  template: "clock/lights",
  context: ({ table }) => ({
    named: true,
    editable: true,
    flames: presentMembers(table).flatMap((member) => flamesOf(member)),
  }),
};

export const ownLightPanel: Panel = {
  place: "gear",
  order: 40,
  template: "clock/lights",
  wide: true,
  shows: ({ actor }) => flamesOf(actor).length > 0,
  context: ({ actor, source }) => ({ flames: flamesOf(actor, source) }),
};
