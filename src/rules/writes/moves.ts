import type { Context, Host } from "../action";
import type { Card } from "../card";

/** Something that an action did to no actor: to a section of the world's state, to a fighter's initiative, or to a fight's order. */
export interface Move {
  of: "world" | "fighter" | "order";
  id: string;
  before: object;
  after: object;
}

/** Runs an action's body, and notes on its card what it did to the world and the turn order, so that Undo covers those too. */
export async function withMoves<C extends Context>(context: C, body: (context: C) => Promise<Card>): Promise<Card> {
  const { host, table } = context;
  const moves: Move[] = [];
  const noting: Pick<Host, "setWorld" | "setInitiative" | "reorder"> = {
    async setWorld(section, after) {
      const before = Object.fromEntries(Object.entries(table.world(section)).filter(([key]) => key in after));
      await host.setWorld(section, after);
      moves.push({ of: "world", id: section.id, before, after });
    },
    async setInitiative(id, initiative) {
      const before = { initiative: table.fight()?.fighters.find((fighter) => fighter.id === id)?.initiative ?? null };
      await host.setInitiative(id, initiative);
      moves.push({ of: "fighter", id, before, after: { initiative } });
    },
    async reorder(after) {
      const { id = "", fighters = [] } = table.fight() ?? {};
      const before = Object.fromEntries(
        fighters.flatMap((each) => (each.id in after ? [[each.id, each.initiative]] : [])),
      );
      await host.reorder(after);
      moves.push({ of: "order", id, before, after });
    },
  };
  const card = await body({ ...context, host: { ...host, ...noting } });
  return moves.length > 0 ? { ...card, moves } : card;
}
