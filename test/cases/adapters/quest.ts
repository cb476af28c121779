import { modifiersOf } from "../../../src/engine/game-state";
import { totalOf } from "../../../src/engine/parts";
import { ACTION_HERO } from "../../../src/house-rules/elements/reward-choices";
import { rollForFocus } from "../../../src/house-rules/focus/upkeep";
import { tempoData } from "../../../src/house-rules/tempo/data";
import { startingPoints, tempoFromLevel, tempoFromScore } from "../../../src/house-rules/tempo/score";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../../unit/support/pretend";
import type { Adapters } from "../runner";

function seat({ quality = "none", focused = false, level = 1, shield = false, mounted = false }) {
  const game = pretend(whitebox);
  const items = [
    ...(quality === "none" ? [] : [`qualities/${quality}`]),
    ...(shield ? ["whitebox-equipment/shield"] : []),
  ];
  return { game, actor: game.add({ items, system: { level, focus: { focused }, whitebox: { mounted } } }) };
}

export default {
  "whitebox.tempo": ({ score = 0, level }: { score?: number; level?: number }) => ({
    tempo: level === undefined ? tempoFromScore(score) : tempoFromLevel(level),
  }),
  "whitebox.questStart": ({ tempo = 0, henchmen = 0, actionHero = false }) => ({
    points: startingPoints(tempo, henchmen, actionHero ? ACTION_HERO : 0),
  }),
  async "whitebox.milestone"({ tempo = 0 }, dice) {
    const game = pretend(whitebox);
    const actor = game.add({ system: { hp: { value: 9, max: 9 }, tempo: { held: tempo, points: 0 } } });
    await game.upkeep("milestone", actor, { dice });
    return { gained: tempoData.of(game.now(actor)).points > 0 };
  },
  async "whitebox.focusRegain"(given: { quality?: string }, dice) {
    const { game, actor } = seat(given);
    return { focused: await rollForFocus(game.context(actor, { dice })) };
  },
  "whitebox.focusBonuses"(given: object) {
    const { game, actor } = seat(given);
    const stats = ["hit", "damage", "ac", "save"] as const;
    return Object.fromEntries(stats.map((stat) => [stat, totalOf(modifiersOf(game.gameState, actor, stat))]));
  },
} satisfies Adapters;
