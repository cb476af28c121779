import type { Context, TableRow } from "../action";
import type { Line } from "../card";
import { Refusal } from "../text";

/** The rows that a total lands on. Ranges may overlap, or leave gaps. */
export function rowsAt(rows: readonly TableRow[], total: number): TableRow[] {
  return rows.filter(({ range: [low, high] }) => low <= total && total <= high);
}

/** One result of a roll table that the GM has linked by UUID. A broken link is reported, and never costs the roll that led here. */
export async function drawFromLinked({ dice, host }: Context, uuid: string): Promise<Line[]> {
  if (!uuid.trim()) return [];
  try {
    const { name, formula, rows } = await host.rollTable(uuid.trim());
    const { total } = await dice.roll(formula, { label: name });
    return rowsAt(rows, total).map(({ text }) => ({ text }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ text: error.reason, only: "gm" }];
  }
}
