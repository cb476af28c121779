import type { Context, TableRow } from "../../../rules/action";
import { figures } from "../../../rules/modules/bestiary";
import { t } from "../../../rules/text";

/** Out of doors, bands are as strong as on this dungeon level. */
export const WILDS_LEVEL = 6;

/**
 * How many wander by. A row may say so itself, as "2d6 × Goblin". Otherwise the band has 2d4 Hit Dice for each two
 * dungeon levels, which is our figure, and adventurers count as of that level.
 */
export async function numberAppearing(
  { dice, host }: Context,
  { text, uuid }: TableRow,
  level: number,
): Promise<{ count: number; name: string }> {
  const [, formula, name = text] = /^(\d[\dd*+]*) ×\s*(.*)$/s.exec(text) ?? [];
  const options = { label: t("referee.howMany"), final: true };
  if (formula) return { name, count: Math.max(1, (await dice.roll(formula, options)).total) };
  const strength = Math.ceil(level / 2);
  const monster = uuid ? await host.actor(uuid) : null;
  const each = monster ? Math.max(1, figures.of(monster).hd.count) : strength;
  const { total } = await dice.roll("2d4", options);
  return { name, count: Math.max(1, Math.floor((total * strength) / each)) };
}
