import type { Entry } from "../../../engine/chat-card";
import { CARRIED_TYPES, equippedOf, isCarried, type Item } from "../../../engine/creature";
import { hasKeyword, scoreKey, typedList } from "../../../engine/keywords";
import { refuse } from "../../../engine/text";
import { gainItem } from "../../edits";
import { awardXp, withXpPowers } from "../../progression/award";
import { gainXp } from "../../progression/xp";
import { count, spendItem } from "../changes";
import { withAnswerIn } from "../invocation";
import { unaffected } from "../landing";
import type { OutcomeCall, OutcomeTypes } from "../registry";
import { SUBJECTS } from "../subjects";

/** As a cost, it is taken away however it is signed. */
async function signedAmount({ amount, isCost }: OutcomeCall): Promise<number> {
  const value = await amount();
  return isCost ? -Math.abs(value) : value;
}

/** What the subject lacks refuses a cost, and makes any other outcome do nothing. */
function lacking({ subject, isCost }: OutcomeCall, key: string, what = ""): Entry {
  return isCost ? refuse(key, { name: subject.name, what }) : unaffected(subject);
}

async function xp(call: OutcomeCall): Promise<Entry> {
  const { context, subject, use, isCost } = call;
  const { gameState } = context;
  const { xp: rules } = gameState.ruleset;
  if (!rules || subject.type !== "character") return lacking(call, "xp.none");
  const amount = await signedAmount(call);
  if (amount >= 0)
    return withXpPowers(context, awardXp(gameState, subject, [{ origin: "story", amount, label: use.name }]));
  if (isCost && (rules.progress?.(subject, gameState).xp ?? Infinity) < -amount)
    return lacking(call, "powers.refusal.noXp");
  return { changes: [gainXp.on(subject, { amount })] };
}

function itemNamed({ subject, use }: OutcomeCall, words: readonly string[], amount: number): Item | undefined {
  if (words.length === 0) return subject.items.find(({ id }) => id === use.item);
  const namesOf = (item: Item): string[] => [item.name, item.system.identifier];
  const worn = equippedOf(subject, "armor").find(({ system }) => hasKeyword(words, system.shield ? "shield" : "armor"));
  const isEnough = (item: Item): boolean => !isCarried(item) || item.system.quantity >= amount;
  const named = subject.items.filter((item) => isEnough(item) && words.some((word) => hasKeyword(namesOf(item), word)));
  return worn ?? named.find(({ type }) => type !== "armor" || !hasKeyword(words, "shield"));
}

async function spend(call: OutcomeCall): Promise<Entry> {
  const { outcome, subject, use } = call;
  const amount = outcome.amount.trim() ? await call.amount() : 1;
  if (amount <= 0) return {};
  const what = withAnswerIn(outcome.what, use);
  const item = itemNamed(call, typedList(what), amount);
  if (!item) return lacking(call, "powers.refusal.lacks", what || use.name);
  return { changes: [spendItem.on(subject, { item: item.id, name: item.name, amount })] };
}

async function give(call: OutcomeCall): Promise<Entry> {
  const { context, outcome, subject, use } = call;
  const what = withAnswerIn(outcome.what, use);
  const known = (await Promise.all(CARRIED_TYPES.map((type) => context.host.items(type)))).flat();
  const { uuid } =
    known.find(({ name, system }) => hasKeyword([name, system.identifier], what)) ??
    refuse("powers.refusal.noItem", { what });
  const quantity = outcome.amount.trim() ? await call.amount() : 1;
  if (quantity <= 0) return {};
  return {
    changes: [gainItem.on(subject, { item: await context.host.newItem({ from: uuid, system: { quantity } }) })],
  };
}

function counterName({ outcome, use }: OutcomeCall): string {
  return withAnswerIn(outcome.what, use).trim() || use.name;
}

export const GOODS_OUTCOMES: OutcomeTypes = {
  abilityGain: {
    fields: ["what"],
    what: SUBJECTS.score,
    run({ context: { gameState }, subject, outcome }) {
      const key = scoreKey(outcome.what.trim()).toLowerCase();
      const { ruleset } = gameState;
      const change = ruleset.scores?.keys.includes(key) && ruleset.raiseScore?.(subject, key);
      return change ? { changes: [change] } : unaffected(subject);
    },
  },
  gold: {
    fields: ["amount"],
    cost: true,
    async run(call) {
      const amount = await signedAmount(call);
      const change = call.context.gameState.ruleset.gold?.(call.subject, amount);
      return change ? { changes: amount === 0 ? [] : [change] } : lacking(call, "powers.refusal.noGold");
    },
  },
  xp: { fields: ["amount"], cost: true, run: xp },
  counter: {
    fields: ["amount", "what"],
    what: SUBJECTS.counter,
    cost: true,
    run: async (call) => ({
      changes: [
        count.on(call.subject, { name: counterName(call), amount: await signedAmount(call), pays: call.isCost }),
      ],
    }),
  },
  setCounter: {
    fields: ["amount", "what"],
    what: SUBJECTS.counter,
    run: async (call) => ({
      changes: [count.on(call.subject, { name: counterName(call), amount: await call.amount(), sets: true })],
    }),
  },
  spendItem: { fields: ["amount", "what"], what: SUBJECTS.item, cost: true, run: spend },
  gainItem: { fields: ["amount", "what"], what: SUBJECTS.gift, run: give },
  spendSlot: {
    fields: ["amount"],
    cost: true,
    async run(call) {
      const { gameState } = call.context;
      const change = gameState.ruleset.powers?.spendSlot?.(call.subject, await call.amount(), gameState);
      return change ? { changes: [change] } : lacking(call, "powers.refusal.noSlot");
    },
  },
};
