import { expect, test } from "./tiny.ts";

test("formulas add up, and a roll comes back from a message as its own class", async ({ table, gm }) => {
  await table.script(gm, [2, 6, 4, 3, 5, 1, 4]);
  const totals = await gm.evaluate(async () => {
    const formulas = ["3d6kh2 + @bonus[luck]", "2d6kl * -2", "floor((1d4 + 6) / 2) - -1", "-(1)d4 + 2 * 3"];
    const rolls = [];
    for (const formula of formulas)
      rolls.push(await new CONFIG.Dice.rolls[1](formula, { bonus: -1 }, { note: "kept" }).evaluate());
    await ChatMessage.create({ rolls });
    return rolls.map((roll) => roll.total);
  });
  expect(totals).toEqual([9, -6, 4, 2]);
  await table.reload(gm);
  const revived = await gm.evaluate(() =>
    game.messages.contents[0].rolls.map((roll) => [
      roll.constructor.name,
      roll.options.note,
      roll.formula,
      roll.total,
      roll.dice[0].values,
    ]),
  );
  expect(revived).toEqual([
    ["LuckyRoll", "kept", "3d6kh2 - 1[luck]", 9, [6, 4]],
    ["LuckyRoll", "kept", "2d6kl * (-2)", -6, [3]],
    ["LuckyRoll", "kept", "floor((1d4 + 6) / 2) + 1", 4, [1]],
    ["LuckyRoll", "kept", "-1d4 + 2 * 3", 2, [4]],
  ]);
  expect(
    await gm.evaluate(() => ["d6+@x", "1d6 +", "sword", "99999d6", "1/0"].map((text) => Roll.validate(text))),
  ).toEqual([true, false, false, false, false]);
});

test("a blind roll hides its content from its author, but not from the GM", async ({ table, gm }) => {
  const player = await table.join("Player 1");
  await player.evaluate(async () => {
    await new Roll("1d6").toMessage(
      {},
      game.release.generation > 13 ? { messageMode: "blind" } : { rollMode: "blindroll" },
    );
  });
  const read = () => game.messages.map((message) => [message.visible, message.isContentVisible]);
  expect(await player.evaluate(read)).toEqual([[true, false]]);
  await expect.poll(() => gm.evaluate(read)).toEqual([[true, true]]);
});

test("turn events run on the GM alone, mark skips, and ignore a rewind", async ({ table, gm }) => {
  const player = await table.join("Player 1");
  await table.script(gm, [15, 10, 5]);
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.rollAll();
    await game.combat.startCombat();
  });
  await player.waitForFunction(() => game.combat?.started);
  await player.evaluate(async () => {
    await game.combat.nextTurn();
    await game.combat.previousTurn();
    await game.combat.update({ turn: 1 }, { turnEvents: false });
    await game.combat.nextRound();
  });
  await expect
    .poll(() => gm.evaluate(() => seen))
    .toEqual([
      ...["round 1", "start Ann 1", "end Ann 1", "start Orc 1 1"],
      ...["end Orc 1 1", "start Orc 2 1 skipped", "end Orc 2 1 skipped", "round 2", "start Ann 2"],
    ]);
  expect(await player.evaluate(() => seen)).toEqual([]);

  await gm.evaluate(
    async () => void (await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Bat", initiative: 20 }])),
  );
  await table.reload(player);
  expect(await player.evaluate(() => [game.combat.turn, game.combat.combatant.name])).toEqual([1, "Ann"]);
});

test("settings, sockets, queries, targets and presence reach the other users", async ({ table, gm }) => {
  const player = await table.join("Player 1");
  await gm.evaluate(() => game.settings.set("tiny", "pace", 3));
  const asker = await player.evaluate(() => {
    game.socket.emit("system.tiny", "hello");
    canvas.tokens.placeables[1].setTarget();
    return game.users.activeGM.query("tiny.who", {});
  });
  expect(asker).toBe(table.generation === 14 ? "Player 1" : "unknown");
  expect(await gm.evaluate(() => [seen, game.users.getName("Player 1").targets.first().name])).toEqual([
    ["pace 3", "hello from Player 1"],
    "Orc 1",
  ]);
  expect(await player.evaluate(() => seen)).toEqual(["pace 3"]);
  table.server.dropClient("Gamemaster");
  await player.waitForFunction(() => game.users.activeGM === null);
});

test("a table without replacement draws each result once, and a macro runs from the hotbar", async ({ table, gm }) => {
  await table.script(gm, [2, 2, 1]);
  const result = await gm.evaluate(async () => {
    const results = ["Bats", "Rats"].map((name, index) => ({ name, range: [index + 1, index + 1] }));
    const vermin = await RollTable.create({ name: "Vermin", formula: "1d2", replacement: false, results });
    const command = `return (await game.tables.get("${vermin.id}").draw()).results[0].name;`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Draw", type: "script", command }), 3);
    const { macro } = game.user.getHotbarMacros()[2];
    return [await macro.execute(), await macro.execute(), game.messages.size];
  });
  expect(result).toEqual(["Rats", "Bats", 2]);
});
