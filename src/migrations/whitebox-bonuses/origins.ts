import { ANCESTRY_NUMBERS } from "../retired";
import { bonus, type Bonus } from "../../mechanics/bonuses/bonus";
import { clause } from "../../mechanics/facts/predicate";
import type { Stored } from "../step";
import { numberOf, retire, rowsOf, textOf } from "./old-data";

/** The light hack borrows White Box's items, but not these rules. */
const WHITE_BOX = clause("game", "whitebox");
const HOUSE_RULE = clause("rules", "demihumans");
const LARGE = "L, H, G";

/** Only the best bonus against a danger counted. */
function saveBonuses(saves: Stored[], type: string): Bonus[] {
  const amounts = [...new Set(saves.map((row) => numberOf(row.bonus)))];
  return amounts.map((amount) => {
    const dangers = saves.filter((row) => row.bonus === amount).map(({ against }) => textOf(against));
    return bonus("save", amount, { type, stacks: false, when: [WHITE_BOX, clause("tags", dangers.join(", "))] });
  });
}

/** What a class or an ancestry gave. */
export function originBonuses(system: Stored, type: string): Bonus[] {
  const old = retire(system.whitebox, ["saves", "foes", ...ANCESTRY_NUMBERS]);
  const foes = Array.isArray(old.foes) ? old.foes.map(textOf).join(", ") : "";
  const feud = { type: "feud", stacks: false };
  const smaller = numberOf(old.acLarge) ? [clause("size", LARGE, { of: "other", test: "isNot" })] : [];
  return [
    ...saveBonuses(rowsOf(old.saves), type),
    bonus("hit", numberOf(old.missileBonus), { when: [WHITE_BOX, clause("tags", "missile")] }),
    bonus("hit", numberOf(old.foeBonus), {
      ...feud,
      when: [
        WHITE_BOX,
        clause("kinds", foes, { of: "other" }),
        clause("kinds", "mindless", { of: "other", test: "isNot" }),
      ],
    }),
    bonus("hit", numberOf(old.humanoidBonus), {
      ...feud,
      when: [HOUSE_RULE, clause("kinds", "goblinoid", { of: "other" })],
    }),
    bonus("ac", numberOf(old.acBonus), { when: [HOUSE_RULE, ...smaller] }),
    bonus("ac", numberOf(old.acLarge), { when: [HOUSE_RULE, clause("size", LARGE, { of: "other" })] }),
  ].filter(({ amount }) => amount !== "0");
}
