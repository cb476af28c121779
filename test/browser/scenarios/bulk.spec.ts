/** A long chat log, and everything in the compendiums. */
import { readAllPacks } from "../../../tools/packs/index.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import * as s from "./support.ts";

test("with 500 cards in the log, selecting draws none and a roll costs what the first did", async ({ table }) => {
  await s.startWith(table, [s.BRAND, s.monster("Orc", 99)], { settings: { "housebox.core.applyEffects": "onClick" } });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("renderChatMessageHTML", ({ id }) => void drawn.push(id));
  });
  const drawn = () => gm.evaluate(() => drawn.splice(0));
  async function attack() {
    const from = table.server.writes.length;
    await table.script(gm, [19, 1]);
    const id = await s.run(gm, "whitebox.attack", "Brand", { targets: ["Orc"] });
    await s.button(s.cardOf(gm, id), "Apply").click();
    await expect(s.cardOf(gm, id).locator(".hb-change")).toHaveAttribute("data-state", "applied");
    return { id, writes: table.server.writes.length - from };
  }

  const first = await attack();
  const bytes = JSON.stringify(table.server.world.messages.find(({ _id }) => _id === first.id)).length;
  expect(bytes).toBeLessThan(4000);
  await gm.evaluate(async (id) => {
    const { _id, ...card } = game.messages.get(id).toObject();
    await ChatMessage.createDocuments(Array.from({ length: 499 }, () => structuredClone(card)));
  }, first.id);
  await expect(host.messages(gm)).toHaveCount(500, { timeout: 120_000 });
  await drawn();

  for (const name of ["Orc", "Brand"]) await host.selectToken(gm, name);
  await host.target(gm, "Orc");
  const last = await attack();
  const redrawn = await drawn();
  expect(new Set(redrawn)).toEqual(new Set([last.id]));
  expect(redrawn.length).toBeLessThanOrEqual(3);
  expect(last.writes).toBe(first.writes);
});

test("every built compendium opens whole, and its links and pictures lead somewhere", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  expect(table.server.warnings).toEqual([]);
  const found = await gm.evaluate(async () => {
    const packs = {};
    const texts = [];
    for (const pack of game.packs) {
      const documents = await pack.getDocuments();
      const parts = (each) => (each.items ?? each.pages ?? each.results)?.size ?? 0;
      packs[pack.metadata.name] = Object.fromEntries(documents.map((each) => [each.id, parts(each)]));
      texts.push(JSON.stringify(documents));
    }
    const all = (pattern) => [...new Set(texts.join().match(pattern))];
    const links = all(/Compendium\.housebox\.[\w.-]+\w/g);
    const pictures = all(/systems\/housebox\/[\w./-]+\w/g);
    const broken = [];
    for (const uuid of links) if (!(await fromUuid(uuid))) broken.push(uuid);
    return { packs, links: links.length, pictures, broken };
  });

  const parts = ({ items, pages, results }) => (items ?? pages ?? results ?? []).length;
  const sources = readAllPacks().map(({ info, documents }) => [
    info.name,
    Object.fromEntries(documents.map((each) => [each._id, parts(each)])),
  ]);
  expect(found.packs).toEqual(Object.fromEntries(sources));
  expect(found.broken).toEqual([]);
  expect(Math.min(found.links, found.pictures.length)).toBeGreaterThan(100);
  for (const picture of found.pictures)
    expect((await fetch(`${table.server.url}/${picture}`)).status, picture).toBe(200);
});
