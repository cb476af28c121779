import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { hasKeyword } from "../../engine/keywords";
import { part } from "../../engine/parts";
import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { routine } from "../../mechanics/attack/routine";
import { numberFact } from "../../mechanics/facts/facts";
import { nextListed } from "./hit-dice";
import type { Style } from "./new-monsters/style";
import { figures, type HitDice } from "./sections";
import sheet from "./sheet";
import { hitDiceIn, riderOf } from "./specials";
import { freshHitPoints, strength, throwHitDice } from "./strength";

declare module "../../engine/rule-module" {
  interface Ruleset {
    /** For a game that has the bestiary, but fights with figures of its own. */
    monsters?: { hitDice(creature: Creature): HitDice; rollsHp(creature: Creature): boolean };
    /** How such a game shows and finishes the monsters that are pasted or improvised. */
    monsterStyle?: Style;
  }
}

export { experience, hitBonus, saveTarget, turnedAs } from "./figures";
export { hitDiceText, wholeHitDice } from "./hit-dice";
export { figures, type Figures, type HitDice } from "./sections";
export { specialsOf } from "./specials";

/** A monster of one Hit Die or less. 1+1 is more than one. */
export function isRabble(creature: Creature): boolean {
  const { count, bonus } = figures.of(creature).hd;
  return creature.type === "monster" && (count < 1 || (count === 1 && bonus <= 0));
}

function rollsHp(creature: Creature, gameState: GameState): boolean {
  return gameState.ruleset.monsters?.rollsHp(creature) ?? figures.of(creature).rollsHp;
}

/** Monsters that are described by Hit Dice, for every game that uses them. */
export const bestiary: RuleModule = {
  id: "bestiary",
  rule: "whitebox-rules/monsters/reading-a-monster",
  actor: figures,
  items: { weapon: routine },
  attackSteps: { after: riderOf },
  facts: {
    /** As Sleep counts them: 2+1 is 2, and 2+2 is 3. */
    hitDiceRounded: numberFact((creature, { gameState }) => {
      if (creature.type !== "monster") return gameState.ruleset.profile(creature, gameState).hitDice;
      const { count, bonus } = hitDiceIn(gameState, creature);
      return count < 1 ? 0 : Math.floor(count) + Number(bonus > 1);
    }),
  },
  changes: [strength, freshHitPoints],
  script: () => import("./script"),
  modifiers(creature, stat, { tags = [] }) {
    const magical =
      stat === "save" && creature.type === "monster" && tags.some((tag) => hasKeyword(["spell", "wand"], tag));
    const bonus = magical ? figures.of(creature).magicSave : 0;
    return bonus ? [part(t("bestiary.field.magicSave"), bonus)] : [];
  },
  tools: [
    {
      place: "actors",
      label: t("statblock.title"),
      glyph: "scroll-unfurled",
      action: "core.open",
      args: { window: "bestiary.paste" },
      gmOnly: true,
    },
    {
      place: "actors",
      label: t("bestiary.improvise"),
      glyph: "goblin-head",
      action: "bestiary.improviseMonster",
      gmOnly: true,
    },
  ],
  sheet,
  async rollHitPoints(context) {
    const { actor, gameState } = context;
    return actor.type === "monster" && rollsHp(actor, gameState) ? throwHitDice(context) : null;
  },
  listedHitPoints: (creature, gameState, taken) =>
    creature.type === "monster" && !rollsHp(creature, gameState)
      ? nextListed(figures.of(creature).hpList, taken)
      : null,
};
