import { worldAction, type Action } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import type { GameState } from "../../engine/game-state";
import { s } from "../../engine/schema";
import { selectedOrTargets } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { conditionsIn } from "../../mechanics/conditions/conditions";
import type { Power } from "../../mechanics/powers/power";
import { invoke, landOnAll, withAmount } from "../../mechanics/powers/run";
import { awardXp, withXpPowers } from "../../mechanics/progression/award";
import { thosePresent } from "../party/data";
import { readAttack, readAward, readCondition, readTrap } from "./inline-words";

const WORDS = { words: s.text() };

/** A power that nobody holds, on the selected tokens or else the targets. Every save is rolled at once. */
function hazard(
  command: "trap" | "condition" | "attack",
  read: (words: string, gameState: GameState) => Power,
): Action {
  return worldAction({
    args: WORDS,
    main: "words",
    check: ({ words }, gameState) => void read(words, gameState),
    async run(context, { words }) {
      const { gameState, host } = context;
      const given = read(words, gameState);
      const victims = selectedOrTargets(context);
      const first = victims[0] ?? refuse("save.nobody");
      const title = t(`powers.inline.title.${command}`);
      // A condition goes by its own name, and not by that of the button.
      const outcomes = given.outcomes.map((each) => {
        const condition = conditionsIn(gameState).find(({ id }) => each.type === "effect" && id === each.what);
        return condition ? { ...each, text: host.localize(condition.label) } : each;
      });
      const held = { power: { ...given, outcomes }, source: { name: title } };
      const use = await withAmount(context, invoke(context, held, null), null, first);
      return { title, ...(await landOnAll(context, use, null, victims, () => true)) };
    },
  });
}

/** For the selected characters or, with none, the party. What does not divide evenly is left over. */
const award = worldAction({
  gmOnly: true,
  args: WORDS,
  main: "words",
  check: ({ words }, gameState) => void readAward(words, gameState),
  async run(context, { words }) {
    const { gameState } = context;
    const { xp, gold, each } = readAward(words, gameState);
    const chosen = selectedOrTargets(context).filter(({ type }) => type === "character");
    const earners = chosen.length > 0 ? chosen : thosePresent(gameState);
    const shares = each ? 1 : earners.length;
    const coins = Math.floor((gold * 100) / shares) / 100;
    const entries = earners.flatMap((earner): Entry[] => [
      awardXp(gameState, earner, [{ origin: "story", amount: Math.floor(xp / shares) }]),
      { changes: coins > 0 ? [gameState.ruleset.gold?.(earner, coins) ?? []].flat() : [] },
    ]);
    return withXpPowers(context, { title: t("powers.inline.title.award"), ...joinEntries(entries) });
  },
});

export const inlineActions = {
  springTrap: hazard("trap", readTrap),
  giveCondition: hazard("condition", readCondition),
  trapAttack: hazard("attack", readAttack),
  giveAward: award,
};
