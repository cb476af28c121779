import type { Context } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import { complete } from "../../engine/schema";
import { wholeModules } from "../../engine/scripts";
import { Refusal, t } from "../../engine/text";
import { withFinalDice } from "../../engine/upkeep";
import { sceneWanderers } from "./tables";

/** A game says what turns up by having an action of this name. */
const WHAT_COMES = "wanderingMonster";

/** A broken table is reported, and never holds up the clock. */
async function whatComes(context: Context, outdoors: boolean): Promise<Entry | undefined> {
  const { gameState } = context;
  const action = (await wholeModules(gameState)).map(({ actions }) => actions?.[WHAT_COMES]).findLast(Boolean);
  try {
    if (!action) return !outdoors && gameState.wandering?.()?.table ? await sceneWanderers(context) : undefined;
    return (await action.run(context, complete(action.args ?? {}, { outdoors }) as never)) ?? undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { lines: [{ text: error.reason }] };
  }
}

/** One secret check. It gives what comes, for the GM's eyes, or null if nothing does. */
export async function wanderingCheck(given: Context, chance: number, outdoors = false): Promise<Entry | null> {
  const context = withFinalDice(given, "gm");
  const { total } = await context.dice.roll("1d6", { label: t("clock.check", { chance }) });
  if (total > chance) return null;
  const met = await whatComes(context, outdoors);
  const { lines, buttons } = joinEntries([{ lines: [{ text: t("clock.comes"), tone: "bad" }] }, met]);
  return {
    lines: lines.map((line) => ({ ...line, only: "gm" })),
    buttons: buttons.map((button) => ({ ...button, only: "gm" })),
  };
}

export const ALL_QUIET: Entry = { lines: [{ text: t("clock.quiet"), only: "gm" }] };
