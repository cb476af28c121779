import { COINS } from "../../engine/coins";
import { itemsOf } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { lazyRun } from "../../engine/lazy";
import { part } from "../../engine/parts";
import type { Initiative, Ruleset } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { party } from "../../features/party";
import { cards } from "../../house-rules/cards";
import { criticals } from "../../house-rules/criticals";
import { death as minusConstitution } from "../../house-rules/death";
import { elements } from "../../house-rules/elements";
import { focus } from "../../house-rules/focus";
import { fumbles } from "../../house-rules/fumbles";
import { qualities } from "../../house-rules/qualities";
import { stackArmor } from "../../house-rules/stack-armor";
import { tempo } from "../../house-rules/tempo";
import { vitality } from "../../mechanics/hit-points/hit-points";
import { conditions } from "./conditions";
import { death, isKnockedOut, plightOf } from "./death";
import { facts, stats } from "./facts";
import { line } from "./line";
import { kimAbility, kimActor, kimArmor, kimClass, kimRace, kimSettings, kimSpell, kimWeapon } from "./model";
import { ABILITIES, byAbility, modifierOf } from "./rules/abilities";
import { saves } from "./save";
import { baseOf, classLevels, eclOf, initiativeOf, modsOf, page, scoreOf, speedOf } from "./stats";
import { xp } from "./xp";

const initiative: Initiative = {
  eachRound: false,
  roll: lazyRun(
    () => import("./contest/initiative"),
    ({ rollInitiative }) => rollInitiative,
  ),
};

export const kim: Ruleset = {
  id: "kim",
  rule: page("about/playing"),
  parts: [line, party],
  options: [criticals, fumbles, stackArmor, minusConstitution, focus, qualities, tempo, elements, cards].map(
    (module) => ({
      module,
      on: false,
    }),
  ),
  actor: kimActor,
  items: {
    class: kimClass,
    ancestry: kimRace,
    weapon: kimWeapon,
    armor: kimArmor,
    ability: kimAbility,
    spell: kimSpell,
  },
  itemTypes: ["gear"],
  settings: kimSettings,
  script: () => import("./script"),
  stats,
  facts,
  initiative,
  death,
  incapacity: plightOf,
  drops: { class: "kim.levelUp", ancestry: "kim.takeRace" },
  uses: { weapon: "kim.fullAttack", spell: "kim.castSpell", ability: "kim.check" },
  inline: { save: "kim.save", check: "kim.check" },
  conditions,
  statuses: [
    {
      id: "stable",
      label: t("kim.condition.stable"),
      img: icon("bandage-roll"),
      shows: (creature, gameState) => kimActor.of(creature).stable && vitality(creature, gameState) === "dying",
    },
    { id: "knockedOut", label: t("kim.condition.knockedOut"), img: icon("knockout"), shows: isKnockedOut },
  ],
  typedLoss: { stable: false },
  suppresses: (item) => item.type === "class" && kimClass.of(item).levels === 0,
  modifiers: (creature, stat) =>
    stat === "hpMax" && creature.type === "character"
      ? [part(t("kim.short.con"), modsOf(creature).con * classLevels(creature))]
      : [],
  moveInFeet: (creature, gameState) => speedOf(gameState, creature).total,
  derive: (creature, gameState) => ({
    ecl: eclOf(creature),
    bab: baseOf(creature, "bab").total,
    bmb: baseOf(creature, "bmb").total,
    bsb: baseOf(creature, "bsb").total,
    initiative: initiativeOf(gameState, creature).total,
    mods: modsOf(creature),
  }),

  level: (creature) => (creature.type === "monster" ? creature.system.level : eclOf(creature)),
  scores: { keys: ABILITIES, modifier: modifierOf, held: (holder) => kimActor.of(holder).scores },
  saves,
  profile: (creature) => ({
    hitDice: eclOf(creature),
    hitDie: itemsOf(creature, "class").map(kimClass.of)[0]?.hitDie ?? 8,
    scores: byAbility((ability) => scoreOf(creature, ability).total),
    mounted: kimActor.of(creature).mounted,
  }),
  xp,
  inventory: {
    purse: Object.fromEntries(COINS.map((coin) => [coin, `kim.coins.${coin}`])),
    fromList: (kind) => (kind === "gear" ? null : { action: "kim.learn", args: { kind } }),
  },
};
