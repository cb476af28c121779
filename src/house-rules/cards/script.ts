import type { ActorContext } from "../../engine/action";
import { isEmpty, type Entry } from "../../engine/chat-card";
import type { Script } from "../../engine/scripts";
import { t } from "../../engine/text";
import { ACTIONS } from "./actions";
import { spellLabel, usesCards } from "./caster";
import { lapse } from "./changes";
import { procedures } from "./load";
import { deckData } from "./model";

type Step = "roundStart" | "turnStart" | "roundEnd" | "fightEnd" | "milestone" | "timePasses";

/** Most creatures have nothing to do with cards, and load nothing for them. */
function upkeep(step: Step): (context: ActorContext) => Promise<Entry | null> {
  return async (context) => {
    const { gifts, hurt } = deckData.of(context.actor);
    if (!usesCards(context.actor, context.gameState) && gifts.length + hurt === 0) return null;
    const entry = await (await procedures())[step](context);
    return isEmpty(entry) ? null : entry;
  };
}

declare module "../../engine/action" {
  interface Actions {
    cards: typeof ACTIONS;
  }
}

const script: Script = {
  actions: ACTIONS,
  upkeep: {
    roundStart: upkeep("roundStart"),
    turnStart: upkeep("turnStart"),
    roundEnd: upkeep("roundEnd"),
    fightEnd: upkeep("fightEnd"),
    milestone: upkeep("milestone"),
    questEnd: upkeep("timePasses"),
  },
  timePasses(context) {
    if (context.withParty) return upkeep("timePasses")(context);
    const { actor } = context;
    const { play, gifts } = deckData.of(actor);
    const lines = play.map((spell) => ({ text: t("cards.line.expires", { card: spellLabel(spell) }) }));
    return play.length + gifts.length > 0 ? { lines, changes: [lapse.on(actor)] } : null;
  },
};

export default script;
