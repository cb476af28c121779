import { drawFromLinked } from "../../rules/dice/linked-table";
import type { Module } from "../../rules/module";
import { s } from "../../rules/schema";
import { section } from "../../rules/schema/section";
import { t } from "../../rules/text";

const fumbleSettings = section("fumbles", { table: s.text() });

/** A natural 1 misses, and is a fumble only if a save against paralysis, with no bonus of any kind, then fails. */
export const fumbles: Module = {
  id: "fumbles",
  rule: "house-rules/fumbles/fumbles",
  settings: fumbleSettings,
  async fumble(context, { attacker, lines }) {
    const { table } = context;
    const saved = (await table.ruleset.save?.(context, attacker, { tags: ["paralysis"], bare: true })) ?? true;
    lines.push({ text: t(saved ? "fumbles.avoided" : "fumbles.fumbled", { name: attacker.name }) });
    if (!saved) lines.push(...(await drawFromLinked(context, table.settings(fumbleSettings).table)));
    return !saved;
  },
};
