import type { Button, Entry } from "../card";
import type { Creature, Item } from "../creature";
import type { Table } from "../table";
import { t } from "../text";
import { wholeHitDice } from "./hit-dice";
import { figures, routine, type Figures } from "./sections";

const BEST_ROW = 15;
const XP_BY_HIT_DICE = [10, 15, 30, 60, 120, 240, 400, 600, 800];

/** Its Hit Dice, up to +15, unless a bonus is printed. A weapon's own `bonus` comes on top. */
export function hitBonus({ hd, hitBonus: printed }: Pick<Figures, "hd" | "hitBonus">): number {
  return printed ?? Math.min(BEST_ROW, wholeHitDice(hd));
}

/** 19 less its Hit Dice, as far as the table goes, unless a save is printed. */
export function saveTarget({ hd, save }: Pick<Figures, "hd" | "save">): number {
  return save ?? 19 - Math.min(BEST_ROW, wholeHitDice(hd));
}

export function experience({ hd, xp }: Pick<Figures, "hd" | "xp">): number {
  const whole = wholeHitDice(hd);
  return xp ?? XP_BY_HIT_DICE[whole] ?? 800 + 300 * (whole - 8);
}

export function turnedAs({ hd, turnedAs: printed }: Pick<Figures, "hd" | "turnedAs">): number {
  return printed ?? wholeHitDice(hd);
}

/** An inline button, with its command and its argument. */
export const INLINE_BUTTON = /\[\[\/(\w{1,20}) ?([^\]]{0,60})\]\]/g;

export function specialLines({ specials }: Pick<Figures, "specials">): string[] {
  return specials.split("\n").flatMap((line) => line.trim() || []);
}

/** Its special abilities as plain sentences, without their buttons. */
export function specialsOf(creature: Pick<Creature, "system">): string[] {
  return specialLines(figures.of(creature)).flatMap((line) => line.replace(INLINE_BUTTON, "").trim() || []);
}

/** The action behind an inline button such as [[/save poison]], if this game has one. */
export function inlineAction(table: Table, command: string, value: string): Pick<Button, "action" | "args"> | null {
  const action = table.modules.findLast(({ inline }) => inline && Object.hasOwn(inline, command))?.inline?.[command];
  if (!action) return null;
  const [id, key = ""] = action.split(".");
  const { main, args } = table.modules.find((module) => module.id === id)?.actions?.[key] ?? {};
  if (!main || !value) return { action, args: {} };
  const kind = args?.[main]?.kind;
  return { action, args: { [main]: kind === "number" ? Number(value) : kind === "list" ? [value] : value } };
}

/** What an attack's card adds unless it missed: the weapon's note, and a button for its victim's save. */
export function riderOf(table: Table, weapon: Item<"weapon">, target: Creature | null): Entry {
  const { note, save } = routine.of(weapon);
  const saving = save ? inlineAction(table, "save", save) : null;
  return {
    lines: note ? [{ text: note }] : [],
    buttons: saving ? [{ label: t("bestiary.saveAgainst", { against: save }), ...saving, actor: target?.uuid }] : [],
  };
}
