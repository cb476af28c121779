import type { Draft } from "../../rules/change";
import type { Item as RuleItem } from "../../rules/creature";
import { settle, type Books, type Task } from "../../rules/writes/ledger";
import { shapeOf } from "../documents/models";
import { itemView, storedSystem, type AnyActor } from "../world/creatures";
import { table, viewOf } from "../world/table";
import { historyOf } from "./history";

export const BOOKS: Books = { table, shapeOf };

export function draftOf(actor: AnyActor): Draft {
  const system = storedSystem(actor);
  const items = actor.items.map((item) => ({ ...itemView(item), system: storedSystem<RuleItem["system"]>(item) }));
  return { system, items, creature: viewOf(actor), storedMax: system.hp.max };
}

/** Runs tasks on a copy and writes nothing, so that whoever asked hears at once of a refusal. */
export function rehearse(actor: AnyActor, tasks: readonly Task[]): void {
  settle(historyOf(actor).mend(draftOf(actor)), tasks, BOOKS);
}
