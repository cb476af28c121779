import { actorAction, worldAction, type ActorContext } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import { SIZES } from "../../engine/creature";
import { lazyRun } from "../../engine/lazy";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { t } from "../../engine/text";
import { heal } from "../../mechanics/hit-points/hit-points";
import { figures } from "./sections";
import { GAMES } from "./statblock/types";
import { freshHitPoints, STRENGTH, strength, throwHitDice } from "./strength";
import { resist, useSpecial } from "./use-special";

const newMonsters = (): Promise<typeof import("./new-monsters")> => import("./new-monsters");

/** A monster that is down stays down: whether fire or acid finished it is for the GM to say. */
function regenerate({ actor }: ActorContext): Entry | null {
  const { value, max } = actor.system.hp;
  const amount = Math.min(figures.of(actor).regenerates, max - value);
  if (actor.type !== "monster" || amount <= 0 || value <= 0) return null;
  return { lines: [{ text: t("bestiary.regenerating", { name: actor.name }) }], changes: [heal.on(actor, { amount })] };
}

const actions = {
  useSpecial: actorAction({
    args: { line: s.int(1, { min: 1 }) },
    main: "line",
    run: (context, { line }) => useSpecial(context, line),
  }),
  resist: actorAction({
    args: { against: s.text(), bonus: s.modifier() },
    main: "against",
    offered: true,
    run: resist,
  }),
  importMonsters: worldAction({
    args: { text: s.longText(), game: s.choice(["", ...GAMES]), plainAttack: s.bool() },
    main: "text",
    gmOnly: true,
    run: lazyRun(newMonsters, (loaded) => loaded.importMonsters),
  }),
  correctPasted: worldAction({
    args: { block: s.text() },
    gmOnly: true,
    run: async (context, { block }) => (await newMonsters()).toggleCorrection(context, block),
  }),
  improviseMonster: worldAction({
    args: {
      name: s.text(),
      hitDice: s.text(),
      /** As the game in play writes it. */
      ac: s.optionalInt({ min: -20, max: 60 }),
      damage: s.formula("1d6"),
      size: s.choice(SIZES, "M"),
    },
    main: "name",
    gmOnly: true,
    run: lazyRun(newMonsters, (loaded) => loaded.improvise),
  }),
  monsterStrength: actorAction({
    args: STRENGTH,
    main: "hitDice",
    run: ({ actor }, chosen) => ({
      title: t("bestiary.field.hd"),
      quiet: true,
      only: "gm",
      changes: [strength.on(actor, chosen)],
    }),
  }),
  monsterHitPoints: actorAction({
    run: async (context) => ({
      title: t("bestiary.hitPoints"),
      only: { owners: context.actor.uuid },
      changes: [freshHitPoints.on(context.actor, { amount: await throwHitDice(context) })],
    }),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    bestiary: typeof actions;
  }
}

const script: Script = {
  actions,
  windows: { paste: () => import("./new-monsters") },
  upkeep: { turnStart: regenerate },
};

export default script;
