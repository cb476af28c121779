import { tableAction } from "../../action";
import type { Module } from "../../module";
import { clockSettings, clockState } from "./data";

export { clockSettings, clockState } from "./data";

/** Counts dungeon turns on the party sheet, and runs every rule's `dungeonTurn` upkeep. */
export const clock: Module = {
  id: "clock",
  rule: "house-rules/exploring/dungeon-turns",
  settings: clockSettings,
  world: clockState,
  actions: {
    dungeonTurn: tableAction({ gmOnly: true, run: async (context) => (await import("./turn")).nextTurn(context) }),
  },
  partyPanels: async () => ({ default: [(await import("./panels")).clockPanel] }),
};
