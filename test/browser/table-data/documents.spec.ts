import { expect, test } from "./tiny.ts";

test("an update is cleaned as Foundry cleans it, and survives a reload", async ({ table, gm }) => {
  await gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.update({
      system: { scars: [{ depth: 4, width: 4 }, {}], debts: { inn: { gold: 3 }, smith: {} }, tags: ["a"] },
    });
    await ann.update({
      "system.hp.value": "-3",
      "system.stray": 1,
      "system.scars.0.depth": 9,
      "system.debts.inn.days": 2,
    });
    await ann.update(game.release.generation > 13 ? { "system.debts.smith": _del } : { "system.debts.-=smith": null });
    await ann.update({
      "system.notes": '<p onclick="x()">Hi</p>',
      items: [{ _id: ann.items.contents[0].id, "system.weight": 6 }],
    });
  });
  const read = () => {
    const { system } = game.actors.getName("Ann");
    return { source: system.toObject(), load: system.load, tagged: system.tags.has("a") };
  };
  const source = {
    hp: { value: 0, max: 10 },
    mood: "calm",
    notes: "<p>Hi</p>",
    secret: "",
    tags: ["a"],
    scars: [{ depth: 9, width: 1 }],
    debts: { inn: { gold: 3, days: 2 } },
  };
  expect(await gm.evaluate(read)).toEqual({ source, load: 6, tagged: true });
  await table.reload(gm);
  expect(await gm.evaluate(read)).toEqual({ source, load: 6, tagged: true });
});

test("an invalid or empty update writes nothing, and a kept id cannot be created twice", async ({ table, gm }) => {
  table.expectError(/glum is not a valid choice/);
  const before = table.server.writes.length;
  const results = await gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    const twin = await Actor.create(ann.toObject(), { keepId: true }).catch((error) => error.message);
    return [await ann.update({ "system.mood": "glum" }), await ann.update({ system: { hp: { value: 5 } } }), twin];
  });
  expect(results).toEqual([undefined, undefined, expect.stringContaining("already exists")]);
  expect(table.server.writes).toHaveLength(before);
});

test("an unlinked token keeps its own changes and follows its base actor in the rest", async ({ table, gm }) => {
  const player = await table.join("Player 1");
  const read = () =>
    canvas.scene.tokens.map(({ actor }) => [
      actor.system.hp.value,
      actor.system.hp.max,
      actor.items.map((item) => item.name).join(),
      actor.system.load,
    ]);
  await player.evaluate(read);
  await gm.evaluate(async () => {
    const orc = await fromUuid(canvas.scene.tokens.getName("Orc 1").actor.uuid);
    await orc.update({ "system.hp.value": 1 });
    const [axe] = await orc.createEmbeddedDocuments("Item", [{ name: "Axe", type: "gear" }]);
    await axe.update({ "system.weight": 7 });
    await orc.items.getName("Rope").delete();
    await game.actors.getName("Orc").update({ "system.hp.max": 20 });
  });
  const expected = [
    [5, 10, "Rope", 2],
    [1, 20, "Axe", 7],
    [5, 20, "Rope", 2],
  ];
  await expect.poll(() => player.evaluate(read)).toEqual(expected);
  await table.reload(gm);
  expect(await gm.evaluate(read)).toEqual(expected);
});

test("effects change prepared data once, and never the source", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    const ann = game.actors.getName("Ann");
    await ann.createEmbeddedDocuments("ActiveEffect", [
      { name: "Hale", changes: [{ key: "system.hp.max", mode: 2, value: "3" }] },
    ]);
    await ann.toggleStatusEffect("dead");
    const dead = ann.statuses.has("dead");
    await ann.toggleStatusEffect("dead");
    return [ann.system.hp.max, ann.toObject().system.hp.max, dead, ann.statuses.size];
  });
  expect(result).toEqual([13, 10, true, 0]);
});

test("an exported actor imports whole over another", async ({ gm }) => {
  const [ann, orc] = await gm.evaluate(async () => {
    const [ann, orc] = game.actors.contents;
    await orc.update({ "system.debts.inn": {} });
    await orc.importFromJSON(JSON.stringify(ann.toCompendium()));
    return [ann, orc].map((actor) => [actor.name, actor.system.toObject(), actor.items.map((item) => item.id)]);
  });
  expect(orc).toEqual(ann);
});

test("a broken document is named and set aside", async ({ table, gm }) => {
  table.expectError(/Failed to initialize Actor/);
  const result = await gm.evaluate(async () => {
    const _id = "broken0000000000";
    game.actors.load({ ...game.actors.getName("Ann").toObject(), _id, system: { mood: "glum" } });
    return [game.actors.size, [...game.actors.invalidDocumentIds], game.actors.getInvalid(_id).name];
  });
  expect(result).toEqual([2, ["broken0000000000"], "Ann"]);
});

test("unknown members, options and translations are errors", async ({ table, gm }) => {
  table.expectError(/Missing translation: TINY.Goodbye/);
  expect(
    await gm.evaluate(() => [game.i18n.format("TINY.Hello", { name: "Ann" }), game.i18n.localize("TINY.Goodbye")]),
  ).toEqual(["Hello Ann", "TINY.Goodbye"]);
  await expect(gm.evaluate(() => foundry.utils.invented)).rejects.toThrow("not implemented");
  await expect(gm.evaluate(() => new Roll("1").evaluate({ invented: true }))).rejects.toThrow("not implemented");
  await expect(gm.evaluate(() => game.settings.get("tiny", "invented"))).rejects.toThrow("not a registered");
});
