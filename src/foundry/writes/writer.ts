import { SYSTEM_ID } from "../../engine/ids";
import { copy } from "../../engine/schema";
import { writeId } from "../../engine/writes/history";
import type { Task } from "../../engine/writes/ledger";
import { costVerdict, tasksDue, type Plan } from "../../engine/writes/plan";
import { ledgerOf, messageIdOf, receiptFor } from "../../engine/writes/receipts";
import { itemWorkLeft, updateFor } from "../../engine/writes/update";
import type { Difference } from "../../engine/writes/values";
import { changedActor, chatLog, ledgerContext } from "../chat/log";
import { parentOf, storedOf, timeOf, type Message } from "../chat/messages";
import { mayWrite } from "../migration/lock";
import { save, type AnyActor } from "../world/creatures";
import { gameLoaded } from "../world/game-state";
import { draftOf, historyOf, needsMending } from "./history";
import { isLeadingTab } from "./tabs";
import { moveTokens } from "./token-moves";
import { isWritten, planFor, until, writerOf } from "./watch";

/** How long a change is looked after. From then on it stays pending until someone clicks Apply. */
const ATTENDED_MS = 120_000;

const queues = new Map<string, Promise<void>>();

/** Runs work on an actor after all that is already queued for it, so that each write reads the last one's result. */
export function inTurn(uuid: string, work: (actor: AnyActor) => Promise<void>): Promise<void> {
  const done = (queues.get(uuid) ?? Promise.resolve())
    .then(async () => {
      const actor = changedActor(uuid);
      if (actor) await work(actor);
    })
    .catch((error: unknown) => {
      // An actor that is deleted while its write is on the way needs none. Its card says that it has gone.
      if (changedActor(uuid)) console.error(error);
    })
    .finally(() => queues.get(uuid) === done && queues.delete(uuid));
  queues.set(uuid, done);
  return done;
}

export async function writesFor(actor: AnyActor): Promise<boolean> {
  return mayWrite() && writerOf(actor) === game.user && (await isLeadingTab());
}

function pathsOf(values: readonly Difference[], item?: string): Record<string, unknown> {
  return Object.fromEntries(
    values.flatMap((each) => (each.item === item ? [[`system.${each.path}`, each.after]] : [])),
  );
}

function itemUpdates(values: readonly Difference[]): { _id: string }[] {
  const ids = new Set(values.flatMap(({ item, path }) => (item && path ? item : [])));
  return [...ids].map((id) => ({ _id: id, ...foundry.utils.expandObject(pathsOf(values, id)) }));
}

/** Does what the ledger lists as left to do. The list is cleared even after a failure, or it would hold up every card. */
async function finishItems(actor: AnyActor): Promise<void> {
  const left = itemWorkLeft(draftOf(actor));
  const created = left
    .flatMap(({ added }) => added ?? [])
    .map(({ id, uuid: _, rest, ...own }) => ({ ...own, ...rest, _id: id }));
  const deleted = left.flatMap(({ item, path, added }) => (item && !path && !added ? item : []));
  const updated = itemUpdates(left);
  try {
    if (created.length > 0) await actor.createEmbeddedDocuments("Item", created as Item.CreateData[], { keepId: true });
    if (updated.length > 0) await actor.updateEmbeddedDocuments("Item", updated);
    if (deleted.length > 0) await actor.deleteEmbeddedDocuments("Item", deleted);
  } catch (error) {
    console.error(error);
  }
  await save(actor, { "system.itemWork": [] });
}

async function write(actor: AnyActor, tasks: readonly Task[], message: string): Promise<void> {
  const request = { id: writeId(actor.uuid, foundry.utils.randomID(10)), message, tasks, itemsApart: actor.isToken };
  const update = updateFor(draftOf(actor), historyOf(actor), request, ledgerContext);
  if (update) {
    await moveTokens(actor, tasks, update);
    const items = itemUpdates(update.values);
    const data = { ...pathsOf(update.values), ...(items.length > 0 && { items }) };
    await actor.update(data, { diff: false, [SYSTEM_ID]: update.write } as object);
  }
  if (ledgerOf(actor).itemWork.length > 0 && !needsMending(actor)) await finishItems(actor);
  if (update) announce(actor, tasks);
}

function announce(actor: AnyActor, tasks: readonly Task[]): void {
  const message = tasks[0] && game.messages.get(messageIdOf(tasks[0].id));
  const changes = tasks.flatMap(({ id, change: { type, data } }) => {
    const receipt = receiptFor(ledgerOf(actor), id);
    return receipt ? [{ type, data: copy(data), state: receipt.state, factor: receipt.factor }] : [];
  });
  if (message) Hooks.callAll("housebox.changes", actor, changes, message);
}

/**
 * Sees that one actor's share of a plan is written. Every owner of the actor does this, and those who are not
 * its writer stand by, so that one of them takes over if the writer leaves, or closes its tab, before writing.
 */
async function attend(uuid: string, plan: Plan | undefined, message: string): Promise<void> {
  const actor = changedActor(uuid);
  if (!actor?.isOwner) return;
  historyOf(actor);
  const verdict = (): string => (plan ? costVerdict(chatLog, plan, uuid) : "paid");
  const end = performance.now() + ATTENDED_MS;
  const hasTime = (): boolean => performance.now() < end;
  while (actor.isOwner && !isWritten(uuid, plan) && hasTime()) {
    const writer = writerOf(actor);
    if (await writesFor(actor)) {
      while (verdict() === "waiting" && hasTime()) await until(() => verdict() !== "waiting");
      const due = plan ? tasksDue(chatLog, plan, uuid) : [];
      return inTurn(uuid, (now) => write(now, due, message));
    }
    await until(() => isWritten(uuid, plan) || writerOf(actor) !== writer);
  }
}

/** Every client hears of a new message, and looks after the actors that it owns. */
export async function carryOut(message: Message): Promise<void> {
  followWrites([message]);
  await gameLoaded();
  const plan = planFor(message);
  await Promise.all([...(plan?.tasks.keys() ?? [])].map((uuid) => attend(uuid, plan, message.id ?? "")));
}

/** Puts back what a late write overwrote, and makes its changes again on the right data. */
export async function mend({ uuid }: AnyActor, message: string): Promise<void> {
  await gameLoaded();
  await attend(uuid, planFor(game.messages.get(message)), message);
}

function recentMessages(): Message[] {
  const since = Date.now() - ATTENDED_MS;
  return game.messages.filter((message) => timeOf(message) > since).sort((a, b) => timeOf(a) - timeOf(b));
}

/** The actors that some messages change, or give orders about. */
function namedIn(messages: readonly Message[]): string[] {
  const cards = messages.map((message) => (storedOf(message)?.orders.length ? parentOf(message) : message));
  return cards.flatMap((card) => (card && storedOf(card)?.changes.map(({ actor }) => actor)) ?? []);
}

function followWrites(messages: readonly Message[]): void {
  for (const uuid of new Set(namedIn(messages))) {
    const actor = changedActor(uuid);
    if (actor?.isOwner) historyOf(actor);
  }
}

/**
 * Follows the actors that a write may still be on its way to. It is called before the updates that came during
 * start-up are applied: this user has been the writer since then, and must see a write come late to put it right.
 */
export function followRecentWrites(): void {
  followWrites(recentMessages());
}

/** What was posted while a GM was online. A correction among it brings the card's later ones, which may overrule it. */
function leftByGM(messages: readonly Message[]): Message[] {
  const corrected = new Set<string>();
  return messages.filter((message) => {
    const { attended = false, follows = "", orders = [] } = storedOf(message) ?? {};
    if (attended && orders.length > 0) corrected.add(follows);
    return attended || (orders.length > 0 && corrected.has(follows));
  });
}

/** For a user who has just joined. A GM takes up what a GM, perhaps this one before a reload, was about to write. */
export async function resume(): Promise<void> {
  const recent = recentMessages();
  const named = namedIn(recent);
  const unfinished = game.actors.filter((actor) => ledgerOf(actor).itemWork?.length > 0).map(({ uuid }) => uuid);
  await Promise.all([
    ...(game.user.isGM ? leftByGM(recent) : []).map(carryOut),
    ...[...new Set([...named, ...unfinished])].map((uuid) => attend(uuid, undefined, "")),
  ]);
}
