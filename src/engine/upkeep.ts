import type { ActorContext, Context } from "./action";
import { joinEntries, type Entry, type Line } from "./chat-card";
import type { Creature } from "./creature";
import { resolveFormula } from "./dice/expression";
import { rollData } from "./dice/roll-data";
import type { Moment } from "./rule-module";
import { wholeModules } from "./scripts";

/** What every rule in play does for one creature at a moment. */
export async function upkeepOf(context: ActorContext, moment: Moment): Promise<Required<Entry>> {
  const entries: (Entry | null | undefined)[] = [];
  for (const module of await wholeModules(context.gameState)) entries.push(await module.upkeep?.[moment]?.(context));
  return joinEntries(entries);
}

/** A context in which another creature acts, and the dice are that creature's. */
export function actingAs(context: Context, actor: Creature): ActorContext {
  const { dice } = context;
  return {
    ...context,
    actor,
    dice: {
      roll: async (formula, options) =>
        dice.roll(resolveFormula(formula, rollData(actor)), { by: actor.uuid, ...options }),
      pick: (among) => dice.pick(among),
    },
  };
}

/** A creature's lines in a summary, headed by its name for whoever may read any of them. */
export function underName({ name }: Creature, lines: readonly Line[]): Line[] {
  if (lines.length === 0) return [];
  const audiences = lines.map(({ only = "all" }) => only);
  const only = audiences.includes("all") ? undefined : (audiences.find((each) => each !== "gm") ?? "gm");
  return [{ text: name, heading: true, ...(only && { only }) }, ...lines];
}

/** One summary of a moment for several creatures, each under its name. */
export async function upkeepOfAll(
  context: Context,
  moment: Moment,
  creatures: readonly Creature[],
): Promise<Required<Entry>> {
  const entries: Entry[] = [];
  for (const creature of creatures) {
    const entry = await upkeepOf(actingAs(context, creature), moment);
    entries.push({ ...entry, lines: underName(creature, entry.lines) });
  }
  return joinEntries(entries);
}

/** The same context, with rolls that no point buys again: running the card again would repeat everybody's turn or day. */
export function withFinalDice(context: Context, only?: "gm"): Context {
  const { dice } = context;
  const roll: typeof dice.roll = (formula, options) =>
    dice.roll(formula, { ...options, ...(only && { only }), final: true });
  return { ...context, dice: { roll, pick: (among) => dice.pick(among) } };
}
