import { s } from "../../../engine/schema";
import { section } from "../../../engine/schema/section";

export const LISTS = ["cleric", "magicUser"] as const;
export type SpellList = (typeof LISTS)[number];

const SPELL_LEVEL = s.optionalInt({ min: 1, max: 9 });
const COPIES = s.int(0, { min: 0, max: 99 });

export const spellData = section("spells", {
  cleric: SPELL_LEVEL,
  magicUser: SPELL_LEVEL,
  range: s.text(),
  duration: s.text(),
  prepared: COPIES,
  spent: COPIES,
});

export const RULE = "whitebox-rules/spells/casting";
