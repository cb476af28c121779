import type { Card } from "../card";
import { isRecord } from "../schema";
import type { Table } from "../table";
import { refuse, t } from "../text";

/** An action that a player may take but only a GM's client can carry out, such as one that reorders a whole side. */
export interface Errand {
  action: string;
  args: object;
}

/** An unseen card, on which the GM's client runs the action again for the same creature. */
export function askGM(table: Table, action: string, args: object): Card {
  if (!table.hasGM) refuse("refusal.noGM");
  return { title: t("core.askAgain"), quiet: true, only: "all", state: { errand: { action, args } } };
}

/** The errand on a card, if it is one that a module in play allows. Anyone can write a card by hand. */
export function errandOn({ quiet, state }: Card, table: Table): Errand | null {
  if (!quiet || !isRecord(state) || !isRecord(state.errand)) return null;
  const { action, args } = state.errand;
  const allowed = table.modules.flatMap(({ id, errands = [] }) => errands.map((key) => `${id}.${key}`));
  return typeof action === "string" && allowed.includes(action) && isRecord(args) ? { action, args } : null;
}
