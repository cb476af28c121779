import { itemsOf, type Creature, type Item } from "../../engine/creature";
import { part, totalOf, type Part } from "../../engine/parts";
import type { RuleModule } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { section } from "../../engine/schema/section";
import { t } from "../../engine/text";
import { slotOf } from "../../mechanics/inventory/worn";

export const PLUS_TYPES = ["force", "hard", "active"] as const;
const USUAL_PLUS = { armor: "hard", shield: "active", jewellery: "force" } as const;

const plusData = section("stackArmor", {
  plus: s.choice(["", ...PLUS_TYPES]),
  adamantine: s.bool(),
  dwarven: s.bool(),
});

/** A Hard plus hardens what carries it: a suit's belongs to the suit, and a ring's to its wearer's skin. */
const HARDENS = { armor: "hardArmor", shield: "hard", jewellery: "hardSkin" } as const;
const SUIT = ["armor", "hardArmor"];
const SKIN = ["natural", "hardSkin"];
const RIVALS = [["force"], ["hard", "hardArmor", "hardSkin"]];

export function plusTypeOf(item: Item<"armor">): (typeof PLUS_TYPES)[number] {
  return plusData.of(item).plus || USUAL_PLUS[slotOf(item)];
}

/** A worn piece as its own bonus, its make and its typed plus. */
function piecesOf(item: Item<"armor">): Part[] {
  const { name, system } = item;
  const slot = slotOf(item);
  const plus = plusTypeOf(item);
  const makes = slot === "armor" ? (["adamantine", "dwarven"] as const).filter((make) => plusData.of(item)[make]) : [];
  const label = t("stackArmor.typed", { name, type: t(`stackArmor.choice.plus.${plus}`) });
  return [
    part(name, system.bonus, slot),
    ...makes.map((make) => part(t(`stackArmor.field.${make}`), 1, slot)),
    part(label, system.magic, plus === "hard" ? HARDENS[slot] : plus),
  ];
}

function counting(parts: readonly Part[], types: readonly string[]): Part[] {
  return parts.filter(({ type = "", struck, value }) => !struck && value !== 0 && types.includes(type));
}

/** Of rival pluses, all but the best bonus and the worst minus. */
function outdone(parts: readonly Part[]): Part[] {
  const sorted = parts.toSorted((a, b) => b.value - a.value);
  return sorted.filter((each) => each !== (each.value > 0 ? sorted[0] : sorted.at(-1)));
}

function strike(parts: readonly Part[], losers: readonly Part[]): Part[] {
  return parts.map((each) => (losers.includes(each) ? { ...each, struck: true } : each));
}

/** Armour is worn instead of skin, so only the better of the two counts, each with its own Hard plus. */
function skinOrSuit(given: readonly Part[]): Part[] {
  const parts = strike(given, outdone(counting(given, ["hardSkin"])));
  const [suit, skin] = [counting(parts, SUIT), counting(parts, SKIN)];
  if (suit.length === 0 || skin.length === 0) return parts;
  return strike(parts, totalOf(suit) >= totalOf(skin) ? skin : suit);
}

/** Active pluses always count. Force and Hard add to each other, but not to themselves. */
export function stack(given: readonly Part[], creature: Pick<Creature, "items">): Part[] {
  const worn = itemsOf(creature, "armor");
  const parts = skinOrSuit(
    given.flatMap((each) => {
      const item = each.struck ? undefined : worn.find(({ id }) => id === each.item);
      return item ? piecesOf(item) : [each];
    }),
  );
  return strike(
    parts,
    RIVALS.flatMap((types) => outdone(counting(parts, types))),
  );
}

export const stackArmor: RuleModule = {
  id: "stackArmor",
  rule: "house-rules/typed-armor/typed-armor",
  items: { armor: plusData },
  stackArmor: stack,
};
