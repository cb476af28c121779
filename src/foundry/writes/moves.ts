import { isRecord, same } from "../../rules/schema";
import { refuse } from "../../rules/text";
import type { Move } from "../../rules/writes/moves";
import { cardOf, type Message } from "../chat/messages";
import { owns } from "../world/creatures";
import { readSetting, writeSetting } from "../world/settings";

interface Place {
  now: Record<string, unknown>;
  mayEdit(user: User.Implementation | null): boolean;
  edit(values: object): Promise<unknown>;
}

/** Where a move was made. Null if that has gone, as a fight does. */
export function placeOf({ of, id }: Pick<Move, "of" | "id">): Place | null {
  if (of === "world") {
    const now = readSetting(`${id}.state`);
    if (!isRecord(now)) return null;
    return {
      now,
      mayEdit: (user) => user?.isGM ?? false,
      edit: (values) => writeSetting(`${id}.state`, { ...now, ...values }),
    };
  }
  if (of === "order") {
    const combat = game.combats.get(id);
    if (!combat) return null;
    return {
      now: Object.fromEntries(combat.combatants.map((each) => [each.id ?? "", each.initiative])),
      mayEdit: (user) => user?.isGM ?? false,
      edit: async (values) =>
        (await import("../combat/order")).reorder(combat, values as Record<string, number | null>),
    };
  }
  const combatant = game.combats.find(({ combatants }) => combatants.has(id))?.combatants.get(id);
  if (!combatant) return null;
  return {
    now: { initiative: combatant.initiative },
    mayEdit: (user) => owns(user, combatant.actor),
    edit: ({ initiative }: { initiative?: number }) => combatant.update({ initiative }),
  };
}

/** The moves on a card that its author had the right to make. Anyone can write a message by hand. */
function movesOf(message: Message): Move[] {
  const { moves } = cardOf(message);
  return (Array.isArray(moves) ? moves : []).filter(
    (move) => isRecord(move) && isRecord(move.before) && isRecord(move.after) && placeOf(move)?.mayEdit(message.author),
  );
}

function standsAt(move: Move, end: "before" | "after"): boolean {
  const now = placeOf(move)?.now ?? {};
  return Object.entries(move[end]).every(([key, value]) => same(now[key], value));
}

/** Whether this user could now take back a card's moves, or make them again. Null if neither. */
export function movesMayBe(message: Message): "undone" | "made" | null {
  const moves = movesOf(message);
  if (moves.length === 0 || !moves.every((move) => placeOf(move)?.mayEdit(game.user))) return null;
  if (moves.every((move) => standsAt(move, "after"))) return "undone";
  return moves.every((move) => standsAt(move, "before")) ? "made" : null;
}

/** Undoes a card's moves, or makes them again, along with its orders. If any has moved on since, nothing is done. */
export async function moveWith(message: Message, undo: boolean, orders: () => Promise<void>): Promise<void> {
  const [from, to] = undo ? (["after", "before"] as const) : (["before", "after"] as const);
  const moves = movesOf(message).filter((move) => placeOf(move)?.mayEdit(game.user));
  if (![from, to].some((end) => moves.every((move) => standsAt(move, end)))) refuse("moves.movedOn");
  await orders();
  for (const move of moves) if (!standsAt(move, to)) await placeOf(move)?.edit(move[to]);
}
