import { isFighting } from "../../engine/game-state";
import { packUuid } from "../../engine/ids";
import type { GameScript } from "../../engine/scripts";
import { t } from "../../engine/text";
import { actions } from "./actions";
import { badges } from "./badges";
import { CHANGES, felled, upkeep, wound } from "./changes";
import { mend } from "./healing";
import sheet from "./sheet";

declare module "../../engine/action" {
  interface Actions {
    blackbox: typeof actions;
  }
}

const script: GameScript = {
  actions,
  sheet,
  changes: CHANGES,
  powers: {
    wound: (creature, amount) => wound.on(creature, { amount }),
    mend: (creature, amount) => mend.on(creature, { amount }),
    slay: (creature) => [felled.on(creature)],
  },
  attackSteps: {
    defend(harm, gameState) {
      const costsTurn = harm.tags.includes("weapon") && isFighting(harm.victim, gameState);
      harm.as = { on: (victim, { amount }) => wound.on(victim, { amount, costsTurn }) };
    },
  },
  upkeep,
  starter: {
    party: ["duellist", "bruiser", "scout"].map((slug) => packUuid("blackbox-heroes", "Actor", slug)),
    foes: ["pirate-captain", "pirate", "thug"].map((slug) => packUuid("blackbox-foes", "Actor", slug)),
  },
  badges,
  tools: [
    {
      place: "actors",
      label: t("bestiary.improvise"),
      glyph: "goblin-head",
      action: "blackbox.quickMonster",
      gmOnly: true,
    },
    {
      place: "tracker",
      label: t("blackbox.skills.all"),
      hint: t("blackbox.skills.allHint"),
      glyph: "dice-twenty-faces-twenty",
      action: "blackbox.testAll",
      gmOnly: true,
    },
    {
      place: "tracker",
      label: t("blackbox.surprise.title"),
      hint: t("blackbox.surprise.hint"),
      glyph: "surprised",
      action: "blackbox.surprise",
      gmOnly: true,
    },
    {
      place: "party",
      label: t("blackbox.wounds.clearAll"),
      glyph: "bandage-roll",
      action: "blackbox.clearWounds",
      gmOnly: true,
    },
  ],
};

export default script;
