import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

const linked = { prototypeToken: { actorLink: true } };
const tempo = { chosen: 2, points: 2 };

test("a reroll on a group's save is for that group, whoever is selected by then", async ({ table }) => {
  await table.start({
    settings: { "housebox.ruleset": "kim", "housebox.kim.rules.tempo": true },
    world: {
      actors: [
        { id: "brunna", from: "kim-heroes/fighter", system: { tempo } },
        { id: "captain", from: "kim-foes/orc-captain", ...linked },
        { id: "orc", from: "kim-foes/orc", ...linked },
        { id: "ogre", from: "kim-foes/ogre", ...linked },
      ],
      scene: { name: "Bridge", tokens: ["captain", "brunna", "orc", "ogre"] },
      combat: {},
    },
  });
  const gm = await table.join("Gamemaster");
  const select = (...names: string[]) =>
    gm.evaluate((names) => {
      canvas.tokens.releaseAll();
      for (const token of canvas.tokens.placeables)
        if (names.includes(token.name)) token.control({ releaseOthers: false });
    }, names);
  const reroll = async (face: number) => {
    await table.script(gm, [face]);
    await host.lastMessage(gm).getByRole("button", { name: "Reroll" }).click();
    await expect(host.lastMessage(gm).locator(".hb-die")).toHaveText([String(face), "7"]);
    await expect(host.lastMessage(gm)).not.toContainText("Ogre");
  };

  await test.step("without a second card for the captain, who has Luck", async () => {
    await select("Orc captain", "Brunna", "Orc");
    await table.script(gm, [5, 2, 7]);
    await host.tracker(gm).getByRole("button", { name: "Will" }).click();
    await expect(host.messages(gm)).toHaveCount(2);
    await select("Ogre");
    await reroll(18);
    await expect(host.messages(gm)).toHaveCount(2);
  });

  await test.step("in a game that names no narrower action", async () => {
    await gm.evaluate(() => game.settings.set("housebox", "adnd2e.rules.tempo", true));
    await gm.evaluate(() => game.settings.set("housebox", "ruleset", "adnd2e"));
    await table.reload(gm);
    await select("Brunna", "Orc");
    await table.script(gm, [2, 7]);
    await gm.evaluate(() => game.housebox.adnd2e.saveAll("spell").then(() => {}));
    await select("Ogre");
    await reroll(17);
  });
});
