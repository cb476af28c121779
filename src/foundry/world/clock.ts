import { timeState } from "../../features/time/data";
import { TURN } from "../../mechanics/time/span";
import { refreshViews } from "../applications/refresh";
import { enqueue } from "../combat/progress";
import { withErrorNotice } from "../display/notices";
import { gameState } from "./game-state";

/** Has the leading GM's client follow world time. */
function followWorldTime(movedBy = 0): Promise<void> {
  const from = game.time.worldTime - movedBy;
  return enqueue(async () => {
    await withErrorNotice(async () => (await import("./follow-clock")).followMove(from, movedBy));
  });
}

function isFightUnderway(): boolean {
  return game.combats.active?.started ?? false;
}

/** A fight's own seconds wait for its end, or a round that completed a turn would end every spell that counts rounds. */
export function followBetweenFights(): void {
  const isDue = game.time.worldTime - (gameState.world(timeState).at ?? Infinity) >= TURN;
  if (isDue && !isFightUnderway()) void followWorldTime();
}

export function watchClock(): void {
  Hooks.on("updateWorldTime", (_time, delta) => {
    refreshViews();
    if (Math.abs(delta) >= TURN || !isFightUnderway()) void followWorldTime(delta);
  });
  Hooks.on("deleteCombat", followBetweenFights);
  Hooks.on("userConnected", followBetweenFights);
}
