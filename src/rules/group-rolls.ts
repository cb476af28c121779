import type { Line } from "./card";
import type { Creature } from "./creature";
import type { Verdict } from "./dice";
import type { Table } from "./table";
import { anyHidden } from "./targets";
import { t } from "./text";

/**
 * One card's worth of rolls: a line for each creature, worded by a phrase of `{name}` and `{text}`.
 * The card is the GM's alone if any of them is hidden.
 */
export async function rollForEach(
  table: Table,
  creatures: readonly Creature[],
  phrase: string,
  roll: (creature: Creature) => Promise<Verdict>,
): Promise<{ lines: Line[]; only: "gm" | undefined }> {
  const lines: Line[] = [];
  for (const creature of creatures) {
    const { text, tone } = await roll(creature);
    lines.push({ text: t(phrase, { name: creature.name, text }), tone });
  }
  return { lines, only: anyHidden(table, creatures) ? "gm" : undefined };
}
