import { isSettled, type Task } from "../../rules/writes/ledger";
import { repliesTo, storedOf } from "../chat/messages";
import { actorAt } from "../world/creatures";
import { receiptsOf } from "./history";
import { costsOf, planOf, type Plan } from "./plan";

/** Whether the writer has dealt with a task, or never will because its actor has gone. */
function isHandled(task: Task): boolean {
  const actor = actorAt(task.change.actor);
  return !actor || isSettled(receiptsOf(actor), task);
}

/**
 * Whether a plan's effects on others may go ahead. Every order about the card's costs up to this one is written
 * first, so that a Half that overtakes an Undo does not bring the hit back for nothing.
 */
export function costVerdict({ source, time }: Plan): "paid" | "unpaid" | "waiting" {
  const costs = costsOf(source);
  if (costs.length === 0) return "paid";
  const orders = repliesTo(source).filter((reply) => storedOf(reply)?.orders.length);
  const earlier = orders.map(planOf).filter((plan) => plan.time <= time);
  const owed = earlier.flatMap(({ tasks }) => costs.flatMap(({ actor }) => (actor && tasks.get(actor)) ?? []));
  if (!owed.every(isHandled) || costs.some(({ state }) => state === "pending")) return "waiting";
  return costs.every(({ state }) => state === "applied" || state === "closed") ? "paid" : "unpaid";
}

/** Whether tasks must wait for the card's costs. Undoing never does. */
export function areEffects({ source }: Plan, tasks: readonly Task[]): boolean {
  return tasks.some(({ change, undo }) => !undo && change.actor !== storedOf(source)?.actor);
}

/** Whether nothing is left for a writer to do about one actor's share of a plan. */
export function isFinished(plan: Plan, tasks: readonly Task[]): boolean {
  return tasks.every(isHandled) || (areEffects(plan, tasks) && costVerdict(plan) === "unpaid");
}
