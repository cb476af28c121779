import { expect, test } from "../support/table.ts";

test("every document in the built packs loads, and resolves from its UUID", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  expect(table.server.warnings).toEqual([]);
  const packs = await gm.evaluate(() =>
    Promise.all(
      game.packs.map(async (pack) => {
        const [{ uuid }] = pack.index;
        const documents = await pack.getDocuments();
        return { loaded: documents.length === pack.index.size, found: documents.includes(await fromUuid(uuid)) };
      }),
    ),
  );
  expect(packs.length).toBeGreaterThan(0);
  expect(packs).toEqual(packs.map(() => ({ loaded: true, found: true })));
});

test("an index gains fields on request, and an import remembers its source", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const result = await gm.evaluate(async () => {
    const pack = game.packs.find(({ documentName }) => documentName === "Item");
    const [entry] = pack.index;
    const before = "_stats" in entry;
    await pack.getIndex({ fields: ["_stats.systemId"] });
    const item = await game.items.importFromCompendium(pack, entry._id);
    const refusal = await (await fromUuid(entry.uuid)).update({ name: "Changed" }).catch((error) => error.message);
    return [before, entry._stats.systemId, item._stats.compendiumSource === entry.uuid, item.id === entry._id, refusal];
  });
  expect(result).toEqual([false, "housebox", true, false, expect.stringContaining("locked compendium")]);
});
