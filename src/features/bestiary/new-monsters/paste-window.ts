import type { GameState } from "../../../engine/game-state";
import { s } from "../../../engine/schema";
import { t } from "../../../engine/text";
import type { Window } from "../../../engine/view";
import { sentencesOf } from "../../../mechanics/sentences";
import { vocabularyOf, type Vocabulary } from "../../../mechanics/sentences/vocabulary";
import { readAbilities } from "../statblock/abilities";
import { CORRECTABLE, GAMES, type Block, type Monster, type Reading } from "../statblock/types";
import { plainName } from "./actor";
import { blockId, CORRECTION } from "./correct";
import { readPaste, wholeMonster, type Paste } from "./import";
import { styleOf, type Style } from "./style";

let last: { asked: string; ruleset: GameState["ruleset"]; reading: Reading } | undefined;

/** A window is drawn again whenever any actor changes, so the last reading is kept. */
function readingOf(paste: Paste, { ruleset }: GameState, style: Style): Reading {
  const asked = JSON.stringify(paste);
  if (last?.asked !== asked || last.ruleset !== ruleset) last = { asked, ruleset, reading: readPaste(paste, style) };
  return last.reading;
}

/** The boxes in which a block's figures are typed over, once the GM has asked for them. */
function boxesOf(block: Block, { corrections = [] }: Paste): object[] {
  const id = blockId(block);
  const at = corrections.findIndex((row) => row.block === id);
  const row = corrections[at];
  if (!row?.open) return [];
  return CORRECTABLE.map((figure) => ({
    figure,
    input: `state.corrections.${at}.${figure}`,
    label: t(`statblock.box.${figure}`),
    value: row[figure] || block.asText[figure],
  }));
}

/** What will run, as the sheet will say it, and what stays as text. */
function abilitiesOf({ specials, attacks }: Monster, vocabulary: Vocabulary): object {
  const read = readAbilities(specials, attacks);
  const riders = read.attacks.flatMap(({ powers }, index) => {
    const attack = attacks[index]?.name || plainName(attacks, index);
    return sentencesOf(vocabulary, { bonuses: [], powers }).map((sentence) => ({ ...sentence, attack }));
  });
  return {
    runs: [...riders, ...sentencesOf(vocabulary, read.rules)],
    specials: [...read.attacks.flatMap(({ powers, note }) => (powers.length === 0 && note) || []), ...read.specials],
  };
}

function previewOf(block: Block, paste: Paste, style: Style, vocabulary: Vocabulary): object {
  const { plainAttack } = paste;
  const whole = wholeMonster(block, plainAttack);
  const shown = whole ?? block.monster;
  const tone = !whole ? "bad" : block.warnings.length > 0 ? "mixed" : "good";
  return {
    ...block,
    id: blockId(block),
    correct: t("statblock.correctNamed", { name: block.name || t("statblock.unnamed") }),
    boxes: boxesOf(block, paste),
    name: block.name || t("statblock.unnamed"),
    whole: Boolean(whole),
    tone,
    status: { bad: t("statblock.leftOut"), mixed: t("statblock.check"), good: t("statblock.ready") }[tone],
    figures: shown ? style.figures(shown) : [],
    ...(shown && abilitiesOf(shown, vocabulary)),
    extras: shown?.extras.join("; "),
    attacks: shown?.attacks.map((attack, index) => ({
      ...attack,
      name: attack.name || plainName(shown.attacks, index),
      joins: index === 0 ? "" : t(`statblock.joins.${attack.joins}`),
      several: attack.count > 1,
      damage: attack.damage ?? t("statblock.noDamage"),
    })),
  };
}

const pasteWindow: Window = {
  title: t("statblock.title"),
  template: "features/bestiary/paste",
  width: 900,
  height: 620,
  gmOnly: true,
  state: {
    text: s.longText(),
    game: s.choice(["", ...GAMES]),
    plainAttack: s.bool(),
    corrections: s.list(s.object(CORRECTION)),
  },
  async context({ state, gameState }) {
    const paste = state as Paste;
    const style = styleOf(gameState);
    const game = paste.game || style.game;
    const { blocks, refusal } = readingOf(paste, gameState, style);
    const vocabulary = vocabularyOf(gameState);
    const ready = blocks.filter((block) => wholeMonster(block, paste.plainAttack)).length;
    return {
      ...paste,
      placeholder: t("statblock.placeholder", { example: style.example }),
      games: GAMES.map((value) => ({ value, label: t(`statblock.game.${value}`), selected: value === game })),
      refusal,
      blocks: blocks.map((block) => previewOf(block, paste, style, vocabulary)),
      offersAttack: blocks.some(({ monster, lacksAttacks }) => monster && lacksAttacks),
      ready,
      left: blocks.length - ready,
      create: ready === 0 ? t("statblock.createNone") : t("statblock.create", { count: ready }),
    };
  },
};

export default pasteWindow;
