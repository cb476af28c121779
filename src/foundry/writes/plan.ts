import type { Change } from "../../rules/change";
import { coreSettings } from "../../rules/modules/core";
import { changeType, type Task } from "../../rules/writes/ledger";
import { receiptFor, stateOf, type ChangeState, type Receipt } from "../../rules/writes/receipts";
import type { Order } from "../../rules/writes/stored-card";
import { parentOf, storedOf, timeOf, type Message } from "../chat/messages";
import { actorAt, owns, type AnyActor } from "../world/creatures";
import { table } from "../world/table";
import { receiptsOf } from "./history";

type AnyUser = User.Implementation;

/** One change on a card, with what has become of it. */
export interface Standing {
  index: number;
  change: Change;
  actor: AnyActor | null;
  state: ChangeState;
  receipt?: Receipt;
}

/** The one user who writes an actor's changes: the active GM, or else its first active owner. */
export function writerOf(actor: AnyActor): AnyUser | undefined {
  const owners = (): AnyUser[] => game.users.filter((user) => user.active && owns(user, actor));
  return game.users.activeGM ?? owners().sort((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1))[0];
}

/** The changes that a message may make. Anything else that a hand-made message holds is ignored. */
export function standingsOf(message: Message): Standing[] {
  return (storedOf(message)?.changes ?? []).flatMap((change, index): Standing[] => {
    const actor = actorAt(change.actor);
    const type = changeType(table, change.type);
    if (!type || (actor && !type.anyone && !owns(message.author, actor))) return [];
    if (!actor) return [{ index, change, actor, state: "closed" }];
    const id = `${message.id}.${index}`;
    const ledger = receiptsOf(actor);
    return [{ index, change, actor, state: stateOf(ledger, id, timeOf(message)), receipt: receiptFor(ledger, id) }];
  });
}

/** What the acting creature pays. Nothing happens to anyone else until these are applied. */
export function costsOf(message: Message, standings = standingsOf(message)): Standing[] {
  const payer = storedOf(message)?.actor;
  return standings.filter(
    ({ change, actor }) => actor && change.actor === payer && !changeType(table, change.type)?.anyone,
  );
}

/** Whether a change waits for a click from its actor's owner. */
function waitsForOwner(message: Message, { change, actor }: Standing): boolean {
  const type = changeType(table, change.type);
  const payer = storedOf(message)?.actor;
  // A hand-made card can name anyone as the one who acts, or nobody.
  const isOther = (Boolean(payer) && change.actor !== payer) || !owns(message.author, actor);
  const onOther = isOther && Boolean(type?.anyone) && type?.describe !== undefined;
  return onOther && table.settings(coreSettings).applyEffects === "onClick";
}

/** The actor's owner may do anything to a change, but only a GM takes back a draw. The card's author may correct their own hit. */
export function mayOrder(
  user: AnyUser | null,
  message: Message,
  standing: Standing,
  order: Omit<Order, "change">,
): boolean {
  const type = changeType(table, standing.change.type);
  if (!user || !type || standing.state === "closed" || (order.factor !== 1 && !type.scales)) return false;
  if (user.isGM) return true;
  if (type.gmUndoes && (order.undo || standing.state === "applied")) return false;
  if (owns(user, standing.actor)) return true;
  return user.id === message.author?.id && (order.undo || !waitsForOwner(message, standing));
}

export interface Plan {
  /** The message that holds the changes. */
  source: Message;
  /** When it was asked for. */
  time: number;
  tasks: Map<AnyActor, Task[]>;
}

export function planOrders(
  source: Message,
  orders: readonly Order[],
  user: AnyUser | null,
  rank: Pick<Task, "first" | "ordered"> = {},
): Plan {
  const tasks = new Map<AnyActor, Task[]>();
  for (const standing of standingsOf(source)) {
    const { index, actor, change } = standing;
    const order = orders.find((each) => each.change === index);
    if (!actor || !order || !mayOrder(user, source, standing, order)) continue;
    const task = {
      id: `${source.id}.${index}`,
      time: timeOf(source),
      ...rank,
      change,
      undo: order.undo,
      factor: order.factor,
    };
    tasks.set(actor, [...(tasks.get(actor) ?? []), task]);
  }
  return { source, time: rank.ordered ?? timeOf(source), tasks };
}

/** What a new message asks of writers: its own changes, or its orders about another's. */
export function planOf(message: Message): Plan {
  const orders = storedOf(message)?.orders ?? [];
  const parent = parentOf(message);
  if (parent && orders.length > 0) return planOrders(parent, orders, message.author, { ordered: timeOf(message) });
  const own = standingsOf(message).filter((standing) => !waitsForOwner(message, standing));
  const applyAll = own.map(({ index }) => ({ change: index, undo: false, factor: 1 }));
  return planOrders(message, applyAll, message.author, { first: true });
}
