import { actorAction, worldAction } from "../../../engine/action";
import { s } from "../../../engine/schema";
import type { Script } from "../../../engine/scripts";
import { SUBJECT } from "../../../features/encounter/tools";
import { DEEPEST, TERRAINS } from "./data";
import partyPanels from "./party-panels";
import { answer, askForRoll } from "./request";
import { inSix, loyalty, surprise } from "./rolls";
import { offerSpoils, shareOut } from "./shares";
import { bringHome, treasureFound } from "./treasure-xp";
import { wanderer } from "./wandering";

const USUAL_CHANCE = s.int(2, { min: 0, max: 6 });

const actions = {
  rollInSix: worldAction({
    args: { chance: USUAL_CHANCE },
    main: "chance",
    run: (context, { chance }) => inSix(context, chance),
  }),
  rollSurprise: worldAction({
    gmOnly: true,
    args: { party: USUAL_CHANCE, foes: USUAL_CHANCE, who: s.text() },
    run: surprise,
  }),
  rollLoyalty: worldAction({
    gmOnly: true,
    args: SUBJECT,
    main: "modifier",
    run: loyalty,
  }),
  wanderingMonster: worldAction({
    gmOnly: true,
    args: { depth: s.optionalInt({ min: 1, max: DEEPEST }), terrain: s.choice(["", ...TERRAINS]), outdoors: s.bool() },
    main: "depth",
    run: wanderer,
  }),
  askForRoll: worldAction({
    gmOnly: true,
    args: { roll: s.text() },
    main: "roll",
    run: (context, { roll }) => askForRoll(context, roll),
  }),
  answerRoll: actorAction({
    args: { roll: s.text() },
    main: "roll",
    run: (context, { roll }) => answer(context, roll),
  }),
  bringHome: worldAction({
    gmOnly: true,
    args: { gold: s.optionalInt({ min: 0 }) },
    main: "gold",
    run: (context, { gold }) => bringHome(context, gold),
  }),
  shareOut: worldAction({
    gmOnly: true,
    args: { xp: s.int(0, { min: 0 }), gold: s.number(0, { min: 0 }), gems: s.number(0, { min: 0 }) },
    main: "xp",
    run: shareOut,
  }),
};

declare module "../../../engine/action" {
  interface Actions {
    referee: typeof actions;
  }
}

const script: Script = {
  treasureFound,
  actions,
  afterUpkeep: async (context, moment, fight) => (moment === "fightEnd" ? offerSpoils(context, fight) : null),
  partyPanels,
};

export default script;
