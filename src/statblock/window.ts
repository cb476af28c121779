import { experience, hitBonus, saveTarget } from "../rules/modules/bestiary/figures";
import { hitDiceText } from "../rules/modules/bestiary/hit-dice";
import { s } from "../rules/schema";
import { signed, t, type Text } from "../rules/text";
import type { Window } from "../rules/view";
import { readPaste, wholeMonster, type Paste } from "./import";
import { GAMES, type Block, type Monster, type Reading } from "./types";

let last: { paste: Paste; reading: Reading } | undefined;

/** A window is drawn again whenever any actor changes, so the last reading is kept. */
function readingOf(paste: Paste): Reading {
  if (last?.paste.text !== paste.text || last.paste.game !== paste.game)
    last = { paste: { ...paste }, reading: readPaste(paste) };
  return last.reading;
}

function figuresOf(monster: Monster): { label: Text; value: Text }[] {
  const { ac, hd, hp, move, otherMove, morale } = monster;
  return [
    { label: t("statblock.ac"), value: `${19 - ac} [${ac}]` },
    { label: t("statblock.hd"), value: hitDiceText(hd) + (hd.count >= 1 && hd.die !== 6 ? ` (d${hd.die})` : "") },
    { label: t("statblock.hp"), value: hp === null ? t("statblock.rolled") : String(hp) },
    { label: t("statblock.hit"), value: signed(hitBonus(monster)) },
    { label: t("bestiary.field.save"), value: String(saveTarget(monster)) },
    { label: t("bestiary.field.move"), value: otherMove ? `${move}, ${otherMove}` : String(move) },
    ...(morale === null ? [] : [{ label: t("bestiary.field.morale"), value: String(morale) }]),
    { label: t("bestiary.field.xp"), value: String(experience(monster)) },
  ];
}

function previewOf(block: Block, plainAttack: boolean): object {
  const whole = wholeMonster(block, plainAttack);
  const shown = whole ?? block.monster;
  const tone = !whole ? "bad" : block.warnings.length > 0 ? "mixed" : "good";
  return {
    ...block,
    name: block.name || t("statblock.unnamed"),
    whole: Boolean(whole),
    tone,
    status: { bad: t("statblock.leftOut"), mixed: t("statblock.check"), good: t("statblock.ready") }[tone],
    figures: shown ? figuresOf(shown) : [],
    specials: shown?.specials ?? [],
    extras: shown?.extras.join("; "),
    attacks: shown?.attacks.map((attack, index) => ({
      ...attack,
      name: attack.name || t("statblock.attack"),
      joins: index === 0 ? "" : t(`statblock.joins.${attack.joins}`),
      several: attack.count > 1,
      damage: attack.damage ?? t("statblock.noDamage"),
    })),
  };
}

const pasteWindow: Window = {
  title: t("statblock.title"),
  template: "statblock/paste",
  width: 900,
  height: 620,
  gmOnly: true,
  state: { text: s.longText(), game: s.choice(GAMES), plainAttack: s.bool() },
  context({ state }) {
    const paste = state as Paste;
    const { blocks, refusal } = readingOf(paste);
    const ready = blocks.filter((block) => wholeMonster(block, paste.plainAttack)).length;
    return {
      ...paste,
      games: GAMES.map((value) => ({ value, label: t(`statblock.game.${value}`), selected: value === paste.game })),
      refusal,
      blocks: blocks.map((block) => previewOf(block, paste.plainAttack)),
      offersAttack: blocks.some(({ monster, lacksAttacks }) => monster && lacksAttacks),
      ready,
      left: blocks.length - ready,
      create:
        ready === 0
          ? t("statblock.createNone")
          : ready === 1
            ? t("statblock.createOne")
            : t("statblock.create", { count: ready }),
    };
  },
};

export default pasteWindow;
