import { drawFromLinked } from "../../rules/dice/roll-table";
import type { Module } from "../../rules/module";
import { onSave } from "../../rules/saves";
import { s } from "../../rules/schema";
import { section } from "../../rules/schema/section";
import { t } from "../../rules/text";

const fumbleSettings = section("fumbles", { table: s.text() });

/** A natural 1 misses, and is a fumble only if a save against paralysis, with no bonus of any kind, then fails. */
export const fumbles: Module = {
  id: "fumbles",
  rule: "house-rules/fumbles/fumbles",
  settings: fumbleSettings,
  async fumble(context, attack) {
    const { table } = context;
    const { name } = attack.attacker;
    let fumbled = false;
    const request = { tags: ["paralysis"], bare: true };
    const {
      lines = [],
      buttons,
      open,
    } = await onSave(context, attack.attacker, request, async (saved) => {
      fumbled = !saved && table.ruleset.save !== undefined;
      const drawn = fumbled ? await drawFromLinked(context, table.settings(fumbleSettings).table) : [];
      return { lines: [{ text: t(fumbled ? "fumbles.fumbled" : "fumbles.avoided", { name }) }, ...drawn] };
    });
    attack.lines.push(...lines);
    if (open) attack.buttons = buttons;
    return fumbled && !open;
  },
};
