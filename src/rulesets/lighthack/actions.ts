import { actorAction, worldAction } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { s } from "../../engine/schema";
import { clockState } from "../../features/clock/data";
import { HARM_ARGS } from "../../mechanics/attack/harm";
import { isReadyForLevel } from "../../mechanics/progression/xp";
import { SAVE_ACTIONS } from "../../mechanics/save/actions";
import { levelUp, partWithGold, retire } from "./advancement";
import { attack, landHit } from "./attack";
import { bindWounds, sleep, tend } from "./care";
import { newCharacter, rollUp } from "./creation";
import { isDown } from "./death";
import { BONUS, SCORES } from "./model";
import { check, difficultMove } from "./tasks";
import { bindable } from "./wounds";

const GOLD = { args: { amount: s.optionalInt({ min: 1 }), what: s.text() }, main: "amount", deed: true } as const;
const NEW = { args: { hp: s.choice(["five", "roll"]) }, main: "hp" } as const;

export const actions = {
  attack: actorAction({
    args: {
      /** A weapon's id, identifier or name. Without one, the first that is equipped, or a monster's whole routine. */
      item: s.text(),
      all: s.bool(),
      modifier: BONUS,
      damageModifier: BONUS,
      opportunity: s.bool(),
      /** Asks nothing of an attacker who cannot act. */
      anyway: s.bool(),
    },
    main: "item",
    offered: ["elements.command.attack"],
    run: attack,
  }),
  landHit: worldAction({
    args: { ...HARM_ARGS, amount: s.int(2, { min: 0, max: 9999 }), strong: s.bool(true) },
    main: "amount",
    offered: true,
    run: landHit,
  }),
  check: actorAction({
    args: { attribute: s.text("", { among: SCORES }), modifier: BONUS },
    main: "attribute",
    deed: true,
    run: check,
  }),
  ...SAVE_ACTIONS,
  difficultMove: actorAction({
    args: { modifier: BONUS },
    main: "modifier",
    run: difficultMove,
  }),

  bindWounds: actorAction({
    deed: true,
    offered: ["lighthack.wounds.bindWhose"],
    isStale: ({ actor }) => !actor || bindable(actor) === 0,
    run: bindWounds,
  }),
  tend: worldAction({
    args: { who: s.text(), by: s.text(), anyway: s.bool() },
    main: "who",
    offered: true,
    isStale({ gameState }, { who }) {
      const patient = gameState.creature(who);
      return !patient || !isDown(patient, gameState);
    },
    run: tend,
  }),
  /** The turn that some care took. It passes once, however many cards offer it. */
  careTakesTurn: worldAction({
    gmOnly: true,
    args: { turn: s.int(0, { min: 0 }) },
    offered: ["lighthack.wounds.turnPasses"],
    isStale: ({ gameState }, { turn }) => gameState.world(clockState).turn !== turn,
    run: ({ host }): Promise<ChatCard | undefined> => host.run("clock.dungeonTurn", null),
  }),
  sleep: actorAction({ run: sleep }),

  spendGold: actorAction({
    ...GOLD,
    run: (context, args) => partWithGold(context, args, false),
  }),
  saveGold: actorAction({
    ...GOLD,
    run: (context, args) => partWithGold(context, args, true),
  }),
  retire: actorAction({
    args: { sure: s.bool() },
    main: "sure",
    deed: true,
    run: retire,
  }),
  levelUp: actorAction({
    deed: true,
    isStale: ({ actor, gameState }) => !actor || !isReadyForLevel(gameState, actor),
    run: levelUp,
  }),

  rollUp: actorAction({ ...NEW, run: rollUp }),
  newCharacter: worldAction({
    ...NEW,
    run: newCharacter,
  }),
};
