import { fileURLToPath } from "node:url";
import { test as base } from "../support/table.ts";

export { expect } from "../support/table.ts";

/** A table that runs the tiny system. The GM has made Ann, whom Player 1 owns, and two unlinked tokens of an Orc. */
export const test = base.extend({
  gm: async ({ table }, use) => {
    await table.start({ system: fileURLToPath(new URL("system", import.meta.url)) });
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const rope = { name: "Rope", type: "gear", system: { weight: 2 } };
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      const [ann, orc] = await Actor.createDocuments([
        { name: "Ann", type: "hero", ownership, items: [rope], prototypeToken: { actorLink: true } },
        { name: "Orc", type: "hero", items: [rope] },
      ]);
      const tokens = [
        ann.getTokenDocument(),
        orc.getTokenDocument({ name: "Orc 1" }),
        orc.getTokenDocument({ name: "Orc 2" }),
      ];
      await Scene.create({ name: "Cave", active: true, tokens: await Promise.all(tokens) });
    });
    await use(gm);
  },
});
