import type { NewActor } from "../../../engine/action";
import { isUnused, type GameState } from "../../../engine/game-state";
import { signed, t, type Phrase, type Text } from "../../../engine/text";
import { experience, hitBonus, saveTarget } from "../figures";
import { hitDiceText } from "../hit-dice";
import type { Game, Monster, Remarks, Sketched } from "../statblock/types";

export interface Figure {
  label: Text;
  value: Text;
}

/** How the game in play writes a monster. The reader's own figures are White Box's. */
export interface Style {
  /** What pasted text and typed Hit Dice are taken to be written for, unless the GM says otherwise. */
  game: Game;
  /** A stat line of that game. */
  example: Text;
  /** The armour class that the GM types for a quick monster. */
  armor: { initial: number; min: number; max: number; hint: Text; ascending(typed: number): number };
  /** Whether size matters enough to be asked for. */
  sized: boolean;
  figures(monster: Monster): Figure[];
  /** The reader's remarks on a block, in this game's terms. */
  remarks(read: Remarks, monster: Monster | null): Remarks;
  /** Adds the game's own figures to a new actor. */
  finish(actor: NewActor, monster: Sketched): NewActor;
}

/** Remarks without those that have these keys. */
export function without(remarks: Remarks, keys: readonly string[]): Remarks {
  const keep = (phrases: Phrase[]): Phrase[] => phrases.filter(({ key }) => !keys.includes(key));
  return { ...remarks, guesses: keep(remarks.guesses), warnings: keep(remarks.warnings) };
}

export function moveFigure({ move, otherMove }: Monster): Figure {
  return { label: t("bestiary.field.move"), value: otherMove ? `${move}, ${otherMove}` : String(move) };
}

function usualStyle(gameState: GameState): Style {
  const moves = !isUnused(gameState, "bestiary.move");
  return {
    game: "whitebox",
    example: t("statblock.example"),
    armor: { initial: 12, min: -20, max: 60, hint: t("bestiary.acHint"), ascending: (typed) => typed },
    sized: false,
    figures(monster) {
      const { ac, hd, hp, morale } = monster;
      return [
        { label: t("statblock.ac"), value: `${19 - ac} [${ac}]` },
        {
          label: t("statblock.hd"),
          value:
            hd.count >= 1 && hd.die !== 6
              ? t("statblock.withDie", { hd: hitDiceText(hd), die: hd.die })
              : hitDiceText(hd),
        },
        { label: t("statblock.hp"), value: hp === null ? t("statblock.rolled") : String(hp) },
        { label: t("statblock.hit"), value: signed(hitBonus(monster)) },
        { label: t("bestiary.field.save"), value: String(saveTarget(monster)) },
        moves && moveFigure(monster),
        morale !== null && { label: t("bestiary.field.morale"), value: String(morale) },
        !isUnused(gameState, "bestiary.xp") && { label: t("bestiary.field.xp"), value: String(experience(monster)) },
      ].flatMap((figure) => figure || []);
    },
    remarks: (read) =>
      moves ? read : without(read, ["statblock.guess.move", "statblock.guess.moveByRound", "statblock.warning.noMove"]),
    finish: (actor) => actor,
  };
}

export function styleOf(gameState: GameState): Style {
  return gameState.ruleset.monsterStyle ?? usualStyle(gameState);
}
