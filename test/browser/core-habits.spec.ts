/** Habits of Foundry's own interface that would lose text or mislead, and that the system has to work around. */
import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";

test.use({ setup: { world: "whitebox" } });

test("a sheet keeps its text through core's editor, templates and keys", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await host.openSheet(gm, "Brand");
  const stored = () => gm.evaluate(() => game.actors.getName("Brand").system.notes);
  const editor = sheet.locator('prose-mirror[name="system.notes"]');
  await sheet.getByRole("tab", { name: "Notes" }).click();

  await test.step("notes changed elsewhere reach the editor whole, with no indent added", async () => {
    const notes = "<pre>north\nsouth</pre>";
    await expect(editor).toBeVisible();
    await gm.evaluate((notes) => game.actors.getName("Brand").update({ "system.notes": notes }).then(Boolean), notes);
    await expect(editor).toContainText("north");
    expect(await editor.evaluate((element) => element.value)).toBe(notes);
  });

  await test.step("an open editor is saved when its tab is left", async () => {
    await editor.hover();
    await editor.getByRole("button", { name: "Edit" }).click();
    await editor.getByRole("textbox").fill("Owes the guild");
    await sheet.getByRole("tab", { name: "Play" }).click();
    await expect.poll(stored).toContain("Owes the guild");
  });

  await test.step("Tab does not reach core's key bindings", async () => {
    await gm.evaluate(() => addEventListener("keydown", ({ key }) => (globalThis.heard = key)));
    await sheet.getByRole("tab", { name: "Play" }).press("Tab");
    expect(await gm.evaluate(() => globalThis.heard)).toBeUndefined();
  });

  await test.step("a player who may not browse files is told so", async () => {
    const player = await table.join("Player 2");
    await host.appWindow(player, "Brand").locator(".hb-portrait").click();
    await expect(host.notifications(player)).toContainText("Use File Browser");
  });
});

test("the log and the tracker keep their places", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const damage = () =>
    gm.evaluate(async () => {
      const message = await game.housebox.run("core.damage", null, {
        amount: 1,
        targets: [game.actors.getName("Brand")],
      });
      return message.id;
    });

  await test.step("a card that has scrolled out of the log is not posted again", async () => {
    const old = await damage();
    await gm.evaluate(async () => {
      const chatter = Array.from({ length: 105 }, (_, index) => ({ content: `${index}`, timestamp: Date.now() + 1 }));
      await ChatMessage.createDocuments(chatter);
    });
    await table.reload(gm);
    const fresh = await damage();
    await expect(host.lastMessage(gm).getByRole("button", { name: "Undo" })).toBeInViewport();
    await expect(host.lastMessage(gm)).toHaveAttribute("data-message-id", fresh);
    await expect(gm.locator(`[data-message-id="${old}"]`)).toHaveCount(0);
  });

  await test.step("a message that replaces another with its id sets no writer to work", async () => {
    const id = await damage();
    const hp = () => gm.evaluate(() => game.actors.getName("Mira").system.hp.value);
    const before = await hp();
    await gm.evaluate((id) => {
      const message = game.messages.get(id);
      const changes = [{ ...message.system.changes[0], actor: game.actors.getName("Mira").uuid }];
      message.updateSource({ system: { changes } });
      message._onCreate(message.toObject(), {}, game.user.id);
    }, id);
    await expect(host.lastMessage(gm).locator(".hb-change")).toHaveAttribute("data-state", "pending");
    await damage();
    expect(await hp()).toBe(before);
  });

  await test.step("a latecomer who sorts first does not take the turn", async () => {
    await table.script(gm, [6, 1]);
    await host.trackerButton(gm, "Begin Combat");
    await expect.poll(() => gm.evaluate(() => game.combat.getFlag("housebox", "progress")?.round)).toBe(1);
    const acting = () => gm.evaluate(() => game.combat.combatant.name);
    const before = await acting();
    await gm.evaluate(async () => {
      const { id } = await Actor.create({ name: "Aaron", type: "character" });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id }]);
    });
    await expect.poll(() => gm.evaluate(() => game.combat.turns[0].name)).toBe("Aaron");
    await expect.poll(acting).toBe(before);
  });

  await test.step("preparing an actor twice adds Salt's hit points once", async () => {
    const [plain, once, twice] = await gm.evaluate(async () => {
      await game.settings.set("housebox", "whitebox.rules.qualities", true);
      const actor = game.actors.getName("Aaron");
      const plain = actor.system.hp.max;
      const salt = (await game.packs.get("housebox.qualities").getDocuments()).find(({ name }) => name === "Salt");
      await actor.createEmbeddedDocuments("Item", [salt.toObject()]);
      const once = actor.system.hp.max;
      actor.prepareData();
      return [plain, once, actor.system.hp.max];
    });
    expect(once).toBeGreaterThan(plain);
    expect(twice).toBe(once);
  });
});
