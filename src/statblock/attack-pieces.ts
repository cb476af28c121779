import { findDamage } from "./dice";
import type { Field } from "./split";
import { COUNT, countOf, LONGEST_VALUE, openBrackets, trim } from "./words";

/** One entry in a list of attacks or of damage. */
export interface Piece {
  joins: "and" | "or";
  count: number | null;
  /** The count was a range or a rate, of which this is the lowest. */
  varies: boolean;
  name: string;
  formula: string | null;
  /** It says "by weapon", perhaps with this much added. */
  byWeapon: string | null;
  bonus: number;
  note: string;
}

function carriesOn(sofar: string, next: string): boolean {
  return (
    openBrackets(sofar) > 0 ||
    /(?:[,/+&]|\b(?:or|and|by|x|plus)|(?:^|[,/] ?|\b(?:or|and) )\d{1,2})$/i.test(sofar.slice(-12)) ||
    /^(?:[(/+&]|(?:or|and|plus)\b|x ?\d|\d{1,2} ?x |\d{0,2}d\d)|^[^.:]{1,24}\(\d{0,2}[d-]\d/i.test(next)
  );
}

/** Parts a list from the prose or page furniture that follows it. */
export function listOf({ value, last }: Field): { list: string; rest: string } {
  const head = value.slice(0, LONGEST_VALUE);
  const runsToLabel = !last && /[;,]\s?$/.test(head);
  let depth = 0;
  let end = 0;
  for (; end < head.length; end++) {
    const char = head.charAt(end);
    if ("([".includes(char)) depth++;
    if (")]".includes(char) && --depth < 0) break;
    if (depth > 0) continue;
    if (char === "." && /^\s?$/.test(head.charAt(end + 1))) break;
    if (char === ";" && !/^[^;.]{0,30}\(\d{0,2}[d-]\d/i.test(head.slice(end + 1))) break;
    if (char === "\n" && !runsToLabel && !carriesOn(head.slice(0, end), head.slice(end + 1).split("\n", 1)[0] ?? ""))
      break;
  }
  // A page's number may fall in the middle of a wrapped list.
  const list = head.slice(0, end).replace(/\n\d{2,3}(?=\n)/g, "");
  return { list: trim(list).replaceAll("\n", " "), rest: value.slice(end) };
}

const DIVIDER = /^(?: ?[,;/] ?(?:(?:or|and) )?| (?:or|and|&) |(?<=\)) ?\+ ?| \+ (?=\d{1,2} (?:x )?[a-z]))/i;

/** Splits at commas, slashes, "and" and "or", outside brackets. */
function divide(list: string, isDamage: boolean): { joins: Piece["joins"]; text: string }[] {
  const parts = [{ joins: "and" as Piece["joins"], text: "" }];
  let depth = 0;
  for (let at = 0; at < list.length; at++) {
    const char = list.charAt(at);
    const plus =
      !isDamage && /^ \+ (?=[a-z]|\d{1,2} [a-z])/i.test(list.slice(at, at + 8)) && !/\d$/.test(list.slice(at - 1, at));
    const divider = depth === 0 ? (DIVIDER.exec(list.slice(at, at + 16))?.[0] ?? (plus ? " + " : "")) : "";
    const current = parts.at(-1);
    if (divider && !(isDamage && divider.includes("+"))) {
      parts.push({ joins: /or/i.test(divider) ? "or" : "and", text: "" });
      at += divider.length - 1;
    } else if (current) current.text += char;
    if (char === "(") depth++;
    if (char === ")") depth = Math.max(0, depth - 1);
  }
  // In "claw, bite or sting" the commas stay "and": a routine is far commoner than a list of choices.
  return parts.filter(({ text }) => /[\p{L}\d]/u.test(text));
}

const COUNT_FIRST = new RegExp(
  `^(?:up to )?(${COUNT})(?: ?x(?![a-z]) ?|x(?=[a-z])| (?=[a-z(])(?!to |hp|points?|pts?|each|plus|damage))`,
  "i",
);
const COUNT_RANGE = /^(\d{1,2})(?: ?(?:-|to) ?\d{1,2}|d\d{1,2})(?: x)?(?: (?=[a-z])|$)/i;
const COUNT_LAST = /\(? ?(?<![a-z])x ?(\d{1,2})\b(?<!x ?100?)\)?|\((\d{1,2}) ?x\)/i;
const BY_WEAPON = /(?:\b(?:by|as|per) )?\bweapons?(?: type)?(?: ?([+-]) ?(\d{1,2})\b)?/i;

function tidy(words: string): string {
  return trim(
    words
      .replace(/[()]/g, " ")
      .replace(/\b(?:each|damage|dmg)\b/gi, "")
      .replace(/ {2,400}/g, " "),
    " ,;:+&-",
    " ,;:+-",
  ).replace(/^(?:plus|and|for) | for$/i, "");
}

export const UNNAMED: Piece = {
  joins: "and",
  count: null,
  varies: false,
  name: "",
  formula: null,
  byWeapon: null,
  bonus: 0,
  note: "",
};

function readPiece(given: string, joins: Piece["joins"], isDamage: boolean): Piece {
  const piece: Piece = { ...UNNAMED, joins };
  let text = given.trim();
  const ranged = isDamage ? null : COUNT_RANGE.exec(text);
  const leading = isDamage
    ? /^(\d{1,2}) ?x ?(?=\(?\d{0,2}[d-]\d)/i.exec(text)
    : (COUNT_FIRST.exec(text) ?? /^(\d{1,3})$/.exec(text));
  const counted = ranged ?? leading ?? COUNT_LAST.exec(text);
  if (counted) {
    piece.count = countOf(counted[1] ?? counted[2] ?? "1");
    piece.varies = Boolean(ranged);
    text = text.replace(counted[0], " ").trim();
  }
  const bonus = isDamage
    ? null
    : /^([+-]\d{1,2}) |(?<=[a-z]) ?([+-]\d{1,2})(?: to hit)?(?= ?\(| \d|$)|\(([+-]\d{1,2})(?: to hit)?(?:\)|(?=[,;]))/i.exec(
        text,
      );
  if (bonus) {
    piece.bonus = Number(bonus[1] ?? bonus[2] ?? bonus[3]);
    text = text.replace(bonus[0], bonus[3] && !bonus[0].endsWith(")") ? "(" : " ").trim();
  }
  const open = text.indexOf("(");
  const [outside, inside] = open < 0 ? [text, ""] : [text.slice(0, open), text.slice(open + 1).replace(/\)$/, "")];
  const outer = findDamage(outside, isDamage);
  const found = outer ?? findDamage(inside, true);
  piece.formula = found?.formula ?? null;
  const weapon = BY_WEAPON.exec(isDamage ? text : inside);
  if (weapon) piece.byWeapon = (weapon[1] ?? "") + (weapon[2] ?? "");
  piece.name = tidy(outer ? outer.before : outside);
  const note = outer ? `${outer.after} ${inside}` : found ? `${found.before} ${found.after}` : inside;
  piece.note = tidy(note.replace(new RegExp(`(?:\\bor )?${BY_WEAPON.source}`, "i"), ""));
  return piece;
}

export function readPieces(list: string, isDamage: boolean): Piece[] {
  // Square brackets only group a routine, unless they hold its dice.
  const plain = list.replace(/\[(\d{0,2}[d-]\d[^[\]]{0,30})\]/gi, "($1)").replace(/[[\]]/g, "");
  return divide(plain, isDamage).map(({ text, joins }) => readPiece(text, joins, isDamage));
}
