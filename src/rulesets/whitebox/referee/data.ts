import { s } from "../../../rules/schema";
import { section } from "../../../rules/section";

export const DEEPEST = 10;

export const refereeState = section("referee", { depth: s.int(1, { min: 1, max: DEEPEST }) });

export const refereeSettings = section("referee", {
  henchmanShare: s.choice(["half", "full", "nothing"]),
  xpForGold: s.bool(true),
});

/** What the last loyalty check adds to the next. */
export const followerData = section("referee", { loyalty: s.int(0, { min: -9, max: 9 }) });
