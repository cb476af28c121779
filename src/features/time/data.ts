import type { ChatCard } from "../../engine/chat-card";
import { isRecord, s } from "../../engine/schema";
import { section } from "../../engine/schema/section";
import { t, type Text } from "../../engine/text";
import { DAY, HOUR, MINUTE } from "../../mechanics/time/span";

export const RULE = "house-rules/exploring/time";

/** A single move of the clock that is longer than this sets the date, and no time passes. */
export const LONGEST_MOVE = 366 * DAY;

export const timeState = section("time", {
  /** The world time up to which every rule has been told that time has passed. Empty until the clock first moves. */
  at: s.optionalInt({ hidden: true }),
  /** The day of the campaign at that time. */
  day: s.int(1, { min: 1 }),
  inTown: s.bool(),
  /** The party has slept since the last midnight, so the next one brings no second night's rest. */
  slept: s.bool(false, { hidden: true }),
});

/** "Day 3, 14:20" */
export function dateText(day: number, worldTime: number): Text {
  const seconds = ((worldTime % DAY) + DAY) % DAY;
  const time = [seconds / HOUR, (seconds % HOUR) / MINUTE].map((each) => String(Math.floor(each)).padStart(2, "0"));
  return t("time.date", { day, time: time.join(":") });
}

/** "30 d, 2 h" */
export function lengthText(seconds: number): Text {
  const counts = { days: seconds / DAY, hours: (seconds % DAY) / HOUR, minutes: (seconds % HOUR) / MINUTE };
  return Object.entries(counts).flatMap(([unit, count]) =>
    count >= 1 ? t(`time.length.${unit}`, { count: Math.floor(count) }) : [],
  );
}

declare module "../../engine/chat-card" {
  interface CardState {
    /** Setting the clock back over this card takes it back. */
    rewinds?: boolean;
  }
}

/**
 * Whether setting the clock back takes this card back, if the rules stand at `at`. A rest, a journey or a stay in town
 * holds the players' choices too, so only its own Undo takes that back.
 */
export function rewindsFrom({ state, worldEdits = [] }: ChatCard, at: number): boolean {
  const led = worldEdits.some(({ id, after }) => id === timeState.id && isRecord(after) && after.at === at);
  return led && state?.rewinds === true;
}

export const DAYS = s.optionalInt({ min: 1, max: LONGEST_MOVE / DAY });
