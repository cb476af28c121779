import { itemsOf } from "../../engine/creature";
import { packUuid } from "../../engine/ids";
import { checked } from "../../engine/schema/validate";
import type { GameScript } from "../../engine/scripts";
import { t } from "../../engine/text";
import type { Tool } from "../../engine/view";
import { ACTIONS } from "./actions";
import { attackRules, attackSteps } from "./attack-rules";
import { CHANGES, gold, raiseScore } from "./changes";
import { stabiliseInUpkeep } from "./contest/dying";
import { acOf, mustStabilise } from "./defense";
import awardWindow, { offerAward } from "./downtime/award";
import { restWithParty } from "./downtime/rest";
import { kimAbility, kimActor } from "./model";
import { poolsOf } from "./pools";
import { abilityDamaged, outcomes, powerRules } from "./powers";
import { SAVES } from "./rules/abilities";
import sheet from "./sheet";
import { eclOf } from "./stats";

declare module "../../engine/action" {
  interface Actions {
    kim: typeof ACTIONS;
  }
}

const script: GameScript = {
  actions: ACTIONS,
  sheet,
  windows: { award: awardWindow },
  changes: [...CHANGES, abilityDamaged],
  outcomes,
  powers: powerRules,
  tools: [
    { place: "actors", label: t("bestiary.improvise"), glyph: "goblin-head", action: "kim.quickMonster", gmOnly: true },
    ...SAVES.map((save): Tool => ({
      place: "tracker",
      label: t(`kim.field.${save}`),
      hint: t("kim.save.allHint"),
      glyph: "dice-twenty-faces-twenty",
      action: "kim.saveAll",
      args: { save },
      gmOnly: true,
    })),
    { place: "party", label: t("kim.award.title"), glyph: "laurels", action: "kim.openAward", gmOnly: true },
    {
      place: "party",
      label: t("kim.rest.hour"),
      glyph: "hourglass",
      action: "kim.recoverParty",
      args: { rest: "hour" },
      gmOnly: true,
    },
  ],
  starter: {
    party: ["fighter", "rogue", "cleric", "wizard"].map((slug) => packUuid("kim-heroes", "Actor", slug)),
    foes: ["orc-captain", "orc", "orc", "ogre"].map((slug) => packUuid("kim-foes", "Actor", slug)),
    firstMove: t("line.firstMove"),
  },
  upkeep: {
    async turnStart(context) {
      const { actor, gameState } = context;
      if (!mustStabilise(gameState, actor)) return null;
      return stabiliseInUpkeep(context);
    },
    rest: restWithParty,
  },
  afterUpkeep: async (context, moment) => (moment === "fightEnd" ? offerAward(context) : null),
  afterDamage(draft) {
    kimActor.of(draft).stable = false;
  },
  badges: (creature, gameState) =>
    poolsOf(creature, gameState)
      .filter((pool) => kimActor.of(creature)[pool] > 0)
      .map((pool) => ({
        text: String(kimActor.of(creature)[pool]),
        hint: t(`kim.field.${pool}`),
        ...(pool === "luck" ? { glyph: "shamrock" } : { glyph: "checked-shield" }),
        secret: true,
      })),
  attack: attackRules,
  attackSteps,
  reveal(creature, gameState) {
    const own = kimActor.of(creature);
    const defences = (["damageReduction", "spellResistance", "criticalImmunity", "flareReduction"] as const)
      .filter((key) => own[key] > 0)
      .map((key) => ({ text: t("kim.labelled", { label: t(`kim.field.${key}`), value: own[key] }) }));
    const features = itemsOf(creature, "ability").filter((item) => kimAbility.of(item).kind !== "skill");
    return [
      { text: t("kim.field.ac"), sum: acOf(gameState, creature) },
      { text: t("kim.labelled", { label: t("kim.hitDice"), value: eclOf(creature) }) },
      ...defences,
      ...features.map(({ name }) => ({ text: name })),
    ];
  },
  gold: (creature, amount) => gold.on(creature, { amount }),
  raiseScore: (creature, ability) => raiseScore.on(creature, checked(raiseScore.shape, { ability })),
};

export default script;
