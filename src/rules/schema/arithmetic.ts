import { refuse } from "../text";

const MOST_CHARACTERS = 100;
const WORD = /\d+(?:\.\d+)?|[a-z]+|\S/g;

/** Works out a sum that a GM has typed, such as "LEVEL*4^2". It knows numbers, LEVEL, + - * / ^ and brackets. */
export function workOut(formula: string, level: number): number {
  const fail = (): never => refuse("arithmetic.unreadable", { formula: formula.slice(0, 40) });
  if (formula.length > MOST_CHARACTERS) fail();
  const words: string[] = formula.toLowerCase().replaceAll("×", "*").replace(/[−–]/g, "-").match(WORD) ?? [];
  const takes = (word: string): boolean => words[0] === word && Boolean(words.shift());

  function single(): number {
    if (takes("level")) return level;
    if (!takes("(")) return /^\d/.test(words[0] ?? "") ? Number(words.shift()) : fail();
    const inside = total();
    return takes(")") ? inside : fail();
  }

  function power(): number {
    if (takes("-")) return -power();
    const base = single();
    return takes("^") ? base ** power() : base;
  }

  function product(): number {
    let value = power();
    while (words[0] === "*" || words[0] === "/") value = words.shift() === "*" ? value * power() : value / power();
    return value;
  }

  function total(): number {
    let value = product();
    while (words[0] === "+" || words[0] === "-") value = words.shift() === "+" ? value + product() : value - product();
    return value;
  }

  const value = total();
  return words.length === 0 ? value : fail();
}
