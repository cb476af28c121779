import type { Library, TableRow } from "../../rules/action";
import type { Item as RuleItem, ItemType } from "../../rules/creature";
import { countsIn } from "../../rules/game";
import { SYSTEM_ID } from "../../rules/ids";
import { refuse } from "../../rules/text";
import { itemView, type AnyActor, type AnyItem } from "../world/creatures";
import { table, viewOf } from "../world/table";

const shipped = new Map<string, Promise<RuleItem[]>>();

async function loadShipped(type: string): Promise<RuleItem[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.metadata.packageName === SYSTEM_ID);
  const found = await Promise.all(
    packs.map(async (pack) => {
      const index = (await pack.getIndex()) as Iterable<{ type?: unknown }>;
      return [...index].some((entry) => entry.type === type) ? ((await pack.getDocuments({ type })) as AnyItem[]) : [];
    }),
  );
  return found.flat().map(itemView);
}

function plainText(html: string): string {
  const text = new DOMParser().parseFromString(html, "text/html").body.textContent;
  return text.replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

/** A GM may have typed a table's name, or pasted a whole link, where its UUID was asked for. */
async function findTable(given: string): Promise<unknown> {
  const uuid = /^@UUID\[([^\]]+)\]/.exec(given)?.[1] ?? given;
  const own =
    game.tables.find((each) => each._stats.compendiumSource === uuid || uuid.endsWith(`.${each.id}`)) ??
    game.tables.find(({ name }) => name.toLowerCase() === given.toLowerCase());
  return own ?? (/^Compendium\.\S+\.RollTable\.\w+$/.test(uuid) ? fromUuid(uuid) : null);
}

export const library: Library = {
  async items<Type extends ItemType>(type: Type) {
    if (!shipped.has(type)) shipped.set(type, loadShipped(type));
    const own = game.items.filter((item) => item.type === type && item.visible).map(itemView);
    // A GM's copy of a compendium item, edited or not, takes its place.
    const copied = (item: RuleItem): boolean =>
      own.some(({ system }) => system.identifier === item.system.identifier && countsIn(table.ruleset, system));
    const items = [...((await shipped.get(type)) ?? []).filter((item) => !copied(item)), ...own];
    return items
      .filter(({ system }) => countsIn(table.ruleset, system))
      .sort((a, b) => a.name.localeCompare(b.name)) as RuleItem<Type>[];
  },

  async item(uuid) {
    const item: unknown = await fromUuid(uuid);
    return item instanceof Item ? itemView(item as AnyItem) : null;
  },

  async actor(uuid) {
    const actor: unknown = await fromUuid(uuid);
    return actor instanceof Actor ? viewOf(actor as AnyActor) : null;
  },

  async rollTable(given) {
    const found = await findTable(given);
    if (!(found instanceof RollTable)) refuse("refusal.noTable");
    const rows = found.results.map(({ name, description, documentUuid, range }): TableRow => ({
      text: [name, plainText(description ?? "")].filter(Boolean).join(": "),
      uuid: documentUuid || null,
      range: [Number(range[0]), Number(range[1])],
    }));
    const formula = found.formula || `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`;
    return { name: found.name, formula, rows };
  },
};
