import type { Context, TableRow } from "../../../rules/action";
import { rowsAt } from "../../../rules/dice/linked-table";
import { packUuid } from "../../../rules/ids";
import { refuse } from "../../../rules/text";

export function tableUuid(slug: string): string {
  return packUuid("whitebox-tables", "RollTable", slug);
}

export async function drawFrom({ host, dice }: Context, uuid: string): Promise<TableRow> {
  const { name, formula, rows } = await host.rollTable(uuid);
  const { total } = await dice.roll(formula, { label: name, final: true });
  const [row] = rowsAt(rows, total);
  return row ?? refuse("referee.refusal.noRow", { name, total });
}
