import type { Context } from "../../action";
import { joinEntries, type Card, type Entry } from "../../card";
import { icon } from "../../ids";
import { initial } from "../../schema";
import { t } from "../../text";
import { upkeepOfAll, withFinalDice } from "../../upkeep";
import { withMoves } from "../../writes/moves";
import { presentMembers } from "../party/data";
import { withOffstage } from "../party/offstage";
import { clockSettings, clockState, timeAt } from "./data";

/** A game says what turns up by having an action of this name. */
const WHAT_COMES = "wanderingMonster";

async function wanderingCheck(given: Context): Promise<Entry> {
  const context = withFinalDice(given, "gm");
  const { chance } = context.table.settings(clockSettings);
  const { total } = await context.dice.roll("1d6", { label: t("clock.check", { chance }) });
  if (total > chance) return { lines: [{ text: t("clock.quiet"), only: "gm" }] };
  const action = context.table.modules.map(({ actions }) => actions?.[WHAT_COMES]).findLast(Boolean);
  const met = (await action?.run(context, initial(action.args ?? {}) as never)) ?? undefined;
  const { lines, buttons } = joinEntries([{ lines: [{ text: t("clock.comes"), tone: "bad" }] }, met]);
  return {
    lines: lines.map((line) => ({ ...line, only: "gm" })),
    buttons: buttons.map((button) => ({ ...button, only: "gm" })),
  };
}

async function passTime(context: Context): Promise<Card> {
  const { table, host } = context;
  const turn = table.world(clockState).turn + 1;
  const { every } = table.settings(clockSettings);
  const upkeep = await upkeepOfAll(withFinalDice(context), "dungeonTurn", presentMembers(table));
  const check = every > 0 && turn % every === 0 ? await wanderingCheck(context) : null;
  await host.setWorld(clockState, { turn });
  return withOffstage(context, "dungeonTurn", {
    title: t("clock.turn", { turn }),
    subtitle: t("clock.elapsed", { time: timeAt(turn) }),
    img: icon("sands-of-time"),
    rule: "house-rules/exploring/dungeon-turns",
    ...joinEntries([check, upkeep]),
  });
}

/** Ten minutes pass for everyone present. */
export function nextTurn(context: Context): Promise<Card> {
  return withMoves(context, passTime);
}
