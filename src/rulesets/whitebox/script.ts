import { packUuid } from "../../engine/ids";
import type { GameScript } from "../../engine/scripts";
import { t } from "../../engine/text";
import { actions } from "./actions";
import levelUpWindow from "./advancement/window";
import { attackRules, duckGiants } from "./attack";
import { baseChanges, gold, raiseScore } from "./changes";
import { drained, powerRules } from "./powers";
import { reveal } from "./profile";
import sheet from "./sheet";
import shopWindow from "./shop";
import { reopenWound, woundBadges, woundChanges, woundUpkeep } from "./wounds";

declare module "../../engine/action" {
  interface Actions {
    whitebox: typeof actions;
  }
}

const script: GameScript = {
  actions,
  sheet,
  windows: {
    builder: () => import("./builder"),
    levelUp: levelUpWindow,
    shop: shopWindow,
  },
  changes: [...baseChanges, ...woundChanges, drained],
  upkeep: woundUpkeep,
  afterDamage: reopenWound,
  badges: woundBadges,
  reveal,
  attack: attackRules,
  powers: powerRules,
  attackSteps: { defend: duckGiants },
  gold: (creature, amount) => gold.on(creature, { amount }),
  raiseScore: (creature, score) => raiseScore.on(creature, { score }),
  starter: {
    adventure: packUuid("starter-adventure", "Adventure", "the-gamblers-tomb"),
    party: ["card-caster", "fighter", "cleric", "thief"].map((slug) => packUuid("whitebox-heroes", "Actor", slug)),
    foes: ["goblin", "ogre"].map((slug) => packUuid("whitebox-monsters", "Actor", slug)),
  },
  tools: [
    { place: "actors", label: t("whitebox.builder.new"), glyph: "quill-ink", action: "whitebox.newCharacter" },
    {
      place: "tracker",
      label: t("whitebox.save.all"),
      hint: t("whitebox.save.allHint"),
      glyph: "dice-twenty-faces-twenty",
      action: "whitebox.saveAll",
      gmOnly: true,
    },
  ],
};

export default script;
