import { itemsOf } from "../../engine/creature";
import { packUuid } from "../../engine/ids";
import type { GameScript } from "../../engine/scripts";
import { t } from "../../engine/text";
import type { Tool } from "../../engine/view";
import { specialsOf } from "../../features/bestiary";
import { actions } from "./actions";
import { attackRules } from "./attack/round";
import { knockdown } from "./attack/strike";
import { changes, gold, raiseScore } from "./changes";
import { levelOf } from "./character";
import { SAVES } from "./model";
import monsterStyle from "./monsters/style";
import { descendingAc } from "./numbers";
import { drained, outcomes, powerRules, resistDamage } from "./powers";
import { restWithParty } from "./rest";
import sheet from "./sheet";
import { badges, reminders } from "./states";

declare module "../../engine/action" {
  interface Actions {
    adnd2e: typeof actions;
  }
}

const script: GameScript = {
  actions,
  sheet,
  monsterStyle,
  changes: [...changes, drained],
  outcomes,
  powers: powerRules,
  upkeep: {
    turnStart: reminders,
    rest: restWithParty,
  },
  badges,
  reveal: (creature, gameState) => [
    { text: t("adnd2e.revealed", { ac: descendingAc(creature, gameState).total, hd: levelOf(creature) }) },
    ...itemsOf(creature, "ability").map(({ name }) => ({ text: name })),
    ...specialsOf(creature).map((text) => ({ text })),
  ],
  attack: attackRules,
  attackSteps: { defend: resistDamage, after: knockdown },
  gold: (creature, amount) => gold.on(creature, { amount }),
  raiseScore: (creature, score) => raiseScore.on(creature, { score }),
  starter: {
    party: ["fighter", "archer", "mage", "cleric"].map((slug) => packUuid("adnd2e-heroes", "Actor", slug)),
    foes: ["kobold", "kobold", "ogre", "troll"].map((slug) => packUuid("adnd2e-foes", "Actor", slug)),
  },
  tools: [
    {
      place: "party",
      label: t("adnd2e.advance.award"),
      glyph: "laurels",
      action: "adnd2e.awardExperience",
      gmOnly: true,
    },
    ...SAVES.map((against): Tool => ({
      place: "tracker",
      label: t(`adnd2e.short.${against}`),
      hint: t("adnd2e.save.allHint", { save: t(`adnd2e.field.${against}`) }),
      glyph: "dice-twenty-faces-twenty",
      action: "adnd2e.saveAll",
      args: { against },
      gmOnly: true,
    })),
    {
      place: "tracker",
      label: t("adnd2e.attack.crush"),
      hint: t("adnd2e.attack.crushHint"),
      glyph: "stone-wall",
      action: "adnd2e.crush",
      gmOnly: true,
    },
  ],
};

export default script;
