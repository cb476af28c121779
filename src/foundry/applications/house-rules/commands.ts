/** What the buttons of the House rules window do to the world's rule items. */
import { refuse, t } from "../../../engine/text";
import { isSameRule, LARGEST_FILE, readRules, writeRules } from "../../../features/own-rules/rule-file";
import { localize } from "../../display/i18n";
import { tell } from "../../display/notices";
import { save, storedSystem, type AnyItem } from "../../world/creatures";
import { ruleItems } from "../../world/house-rules";
import { ask } from "../ask";
import { openRuleEditor } from "../rule-editor";
import { nameBrokenRules } from "./broken";
import { openTrial } from "./trial";

function ruleAt(id: string): AnyItem {
  return ruleItems().find((item) => item.id === id) ?? refuse("refusal.gone");
}

async function create(data: object): Promise<AnyItem | undefined> {
  return await Item.implementation.create(data as Item.CreateData);
}

function download(items: readonly AnyItem[], name: string): void {
  const text = writeRules(items.map((item) => ({ name: item.name, img: item.img, system: storedSystem(item) })));
  foundry.utils.saveDataToFile(text, "application/json", `${name.slugify() || "house-rule"}.json`);
}

export async function importRules(file: File): Promise<void> {
  if (file.size > LARGEST_FILE) refuse("ownRules.refusal.fileTooLarge", { most: LARGEST_FILE / 1_000_000 });
  const read = readRules(await foundry.utils.readTextFromFile(file));
  const held = ruleItems().map((item) => ({ name: item.name, system: storedSystem(item) }));
  const fresh = read.filter((rule) => !held.some((each) => isSameRule(each, rule)));
  // One at a time, so that each takes its place after the last.
  for (const rule of fresh) await create(rule);
  tell(t("ownRules.imported", { count: fresh.length, known: read.length - fresh.length }), "info");
  await nameBrokenRules();
}

/** Each takes a rule's id, or a published rule's UUID. */
export const COMMANDS: Record<string, (id: string) => Promise<unknown> | void> = {
  async write() {
    const made = await create({ type: "houseRule", name: localize(t("ownRules.newName")) });
    if (made) await openRuleEditor(made);
  },
  async adopt(uuid) {
    const published: unknown = await fromUuid(uuid);
    if (!(published instanceof Item)) refuse("refusal.gone");
    const isHeld = ruleItems().some(({ _stats }) => _stats.compendiumSource === uuid);
    if (!isHeld) await create(game.items.fromCompendium(published));
  },
  edit: (id) => openRuleEditor(ruleAt(id)),
  try: (id) => openTrial(ruleAt(id)),
  /** A copy starts switched off, or every bonus would count twice. */
  async duplicate(id) {
    const item = ruleAt(id);
    const system = { ...storedSystem(item), identifier: "", enabled: false };
    const made = await create({
      type: "houseRule",
      name: localize(t("ownRules.copyName", { name: item.name })),
      img: item.img,
      system,
    });
    if (made) await openRuleEditor(made);
  },
  async raise(id) {
    const order = ruleItems().map((item) => item.id);
    const at = order.indexOf(id);
    if (at < 1) return;
    order.splice(at - 1, 0, ...order.splice(at, 1));
    await Item.implementation.updateDocuments(order.map((_id, index) => ({ _id, sort: index + 1 })));
  },
  export: (id) => download([ruleAt(id)], ruleAt(id).name),
  exportAll: () => download(ruleItems(), "house-rules"),
  async remove(id) {
    const { name } = ruleAt(id);
    await ask({ title: name, intro: t("ownRules.deleteAsk"), fields: {}, confirm: t("sheet.delete") });
    await ruleAt(id).delete();
  },
};

export async function switchRule(id: string, enabled: boolean): Promise<void> {
  await save(ruleAt(id), { "system.enabled": enabled });
}
