import { defineChange } from "../../rules/change";
import { s } from "../../rules/schema";
import { refuse, t } from "../../rules/text";
import { actorData, SCORES } from "./model";

const HIGHEST_SCORE = 18;

/** Gold gained or, when negative, paid. Small coins make up what the gold pieces cannot, and change is given. */
export const gold = defineChange({
  type: "whitebox.gold",
  shape: { amount: s.number() },
  describe: ({ amount }) =>
    amount < 0 ? t("whitebox.goldPaid", { amount: -amount }) : t("whitebox.goldGained", { amount }),
  apply(draft, { amount }) {
    const { coins } = actorData.of(draft);
    let copper = Math.round(amount * 100);
    if (coins.gp * 100 + coins.sp * 10 + coins.cp + copper < 0) {
      refuse("whitebox.cannotPay", { name: draft.creature.name, amount: -amount });
    }
    for (const [coin, worth] of [
      ["gp", 100],
      ["sp", 10],
      ["cp", 1],
    ] as const) {
      const moved = Math.max(-coins[coin], Math.floor(copper / worth));
      coins[coin] += moved;
      copper -= moved * worth;
    }
  },
});

/** Experience, with any bonus already counted in. */
export const experience = defineChange({
  type: "whitebox.experience",
  shape: { amount: s.int() },
  describe: ({ amount }) => t("whitebox.xpGained", { amount }),
  apply(draft, { amount }) {
    const data = actorData.of(draft);
    data.xp = Math.max(0, data.xp + amount);
  },
});

export const raiseScore = defineChange({
  type: "whitebox.raiseScore",
  shape: { score: s.choice(SCORES) },
  describe: ({ score }) => t("whitebox.scoreRaised", { score: t(`whitebox.field.${score}`) }),
  apply(draft, { score }) {
    const { scores } = actorData.of(draft);
    if (scores[score] >= HIGHEST_SCORE) refuse("whitebox.scoreAtMost", { score: t(`whitebox.field.${score}`) });
    scores[score] += 1;
  },
});
