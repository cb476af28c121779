import { type Phrase } from "../../../engine/text";
import { isRecord } from "../../../engine/schema";
import { carriedOf } from "../../inventory/data";
import { isBound } from "../../inventory/curses";
import { liftCurse } from "../../inventory/curses";
import type { Entry } from "../../../engine/chat-card";
import { resolveFormula } from "../../../engine/dice/expression";
import { hasKeyword, sameKeyword, scoreKey, typedList } from "../../../engine/keywords";
import { refuse, t } from "../../../engine/text";
import { bonus, type Bonus } from "../../bonuses/bonus";
import { conditionsIn } from "../../conditions/conditions";
import { beginLasting, endLasting, isCounted, lastingOn, type Lasting } from "../../conditions/lasting";
import { factNamed, factReader } from "../../facts/facts";
import { scoreName } from "../../progression/scores";
import { sapped } from "../changes";
import { valueOf, withAnswerIn } from "../invocation";
import { unaffected } from "../landing";
import { outcome as makeOutcome, power, type Power } from "../power";
import type { OutcomeCall, OutcomeTypes } from "../registry";
import { SUBJECTS } from "../subjects";
import { slay } from "./hit-points";

const TURNS_IN = { hours: 6, days: 144 };
const TIME = ["duration", "span"] as const;

async function timeOf({
  context,
  outcome: { span, duration },
  scope,
}: OutcomeCall): Promise<Pick<Lasting, "ends" | "left">> {
  const [ends, times] = span === "hours" || span === "days" ? (["turns", TURNS_IN[span]] as const) : [span, 1];
  if (!isCounted({ ends })) return { ends, left: 0 };
  if (!duration.trim()) return { ends: "never", left: 0 };
  const count = await valueOf(context, duration, scope, { label: t(`powers.lasts.${span}`) });
  return { ends, left: Math.max(1, count) * times };
}

/** The moment's numbers, such as the caster's level, are filled in now. Its other facts are read from whoever bears it. */
function settled({ scope, use }: OutcomeCall, given: Bonus): Bonus {
  const facts = factReader(scope);
  const amount = given.amount.replace(/@(\w+)(?![\w.])/g, (whole, name: string) =>
    factNamed(scope.gameState, name)?.about === "moment" && name in (scope.situation.values ?? {})
      ? `(${facts(name)})`
      : whole,
  );
  const when = given.when.map((clause) => ({ ...clause, value: withAnswerIn(clause.value, use) }));
  return { ...given, when, amount: amount === given.amount || amount.includes("@") ? amount : resolveFormula(amount) };
}

function savingPowers({ outcome: { saveEnds }, use }: OutcomeCall, id: string, name: string): Power[] {
  if (!saveEnds.trim()) return [];
  const outcomes = [makeOutcome("end", { on: "success", what: id })];
  const dc = use.save.dc === undefined ? "" : String(use.save.dc);
  return [power({ name, trigger: "roundEnd", targets: "self", roll: "save", against: saveEnds, dc, outcomes })];
}

/** A second dose starts the first afresh, unless the first has longer to run. */
async function begin(call: OutcomeCall, given: Partial<Lasting>): Promise<Entry> {
  const { use, outcome, subject } = call;
  const name = withAnswerIn(outcome.text, use).trim() || use.name;
  const id = given.id ?? [outcome.type, name, outcome.what].join(".").replace(/[,;\s]+/g, "-");
  const time = await timeOf(call);
  const old = lastingOn(subject).find((each) => each.id === id && each.ends === time.ends);
  const powers = [...(given.powers ?? []), ...savingPowers(call, id, name)];
  const entry = { name, source: use.holder, tags: use.tags, ...given, id, powers, ...time };
  return { changes: [beginLasting.on(subject, { ...entry, left: Math.max(time.left, old?.left ?? 0) })] };
}

function effect(call: OutcomeCall): Promise<Entry> {
  const { context, outcome, use } = call;
  const wanted = outcome.what.trim();
  const known = conditionsIn(context.gameState).find(({ id }) => sameKeyword(id, wanted));
  if (wanted && !known) refuse("powers.refusal.noCondition", { what: wanted });
  const powers = outcome.grants.map(
    (name) =>
      use.siblings.find((each) => sameKeyword(each.name, name)) ?? refuse("powers.refusal.noSibling", { what: name }),
  );
  const bonuses = outcome.bonuses.map((each) => settled(call, each));
  // One that is named only for its condition is read in each user's own language.
  const label = known && outcome.text === context.host.localize(known.label) ? known.label : undefined;
  const named = isRecord(label) && { name: "", phrase: (label as Phrase).key };
  return begin(call, { ...named, condition: known?.id ?? "", bonuses, when: outcome.during, powers });
}

function overTime(call: OutcomeCall): Promise<Entry> {
  const { outcome, use, scope } = call;
  const amount = resolveFormula(outcome.amount.trim() || (use.power.amount ? "@amount" : "1"), factReader(scope));
  const outcomes = [makeOutcome("damage", { amount, what: outcome.what })];
  return begin(call, { powers: [power({ trigger: "roundEnd", targets: "self", tags: use.tags, outcomes })] });
}

/** Ending "cursed" also frees its subject of one cursed item. */
function end({ outcome, subject, context }: OutcomeCall): Entry {
  const words = typedList(outcome.what);
  const isNamed = (...names: string[]): boolean => words.some((word) => hasKeyword(names, word));
  const ended = lastingOn(subject).filter(({ id, name, condition, tags }) => isNamed(id, name, condition, ...tags));
  const marked = conditionsIn(context.gameState).filter(({ id }) => subject.statuses.includes(id) && isNamed(id));
  const bound = isNamed("cursed") ? carriedOf(subject).find((item) => isBound(item, subject)) : undefined;
  return {
    lines: marked.map(({ label }) => ({ text: t("powers.markedByHand", { name: subject.name, condition: label }) })),
    changes: [
      ...ended.map((entry) => endLasting.on(subject, entry)),
      ...(bound ? [liftCurse.on(subject, { item: bound.id })] : []),
    ],
  };
}

/** An id that no effect on the subject has, for those that add up. */
function freshId({ subject }: OutcomeCall, stem: string): string {
  const taken = lastingOn(subject).flatMap(({ id }) => (id.startsWith(stem) ? Number(id.slice(stem.length)) || 0 : []));
  return `${stem}${Math.max(0, ...taken) + 1}`;
}

async function abilityLoss(call: OutcomeCall): Promise<Entry> {
  const { context, outcome, subject, use } = call;
  const { scores, standIns } = context.gameState.ruleset.profile(subject, context.gameState);
  const named = scoreKey(outcome.what.trim()).toLowerCase();
  const key = standIns?.[named] ?? named;
  if (scores[key] === undefined) return unaffected(subject);
  const amount = Math.max(0, await call.amount());
  const name =
    outcome.text.trim() ||
    context.host.localize(t("powers.scoreLost", { name: use.name, score: scoreName(key), amount }));
  const tags = [...use.tags, "abilityLoss"];
  return begin(call, { id: freshId(call, `loss.${key}.`), name, tags, bonuses: [bonus(`score.${key}`, -amount)] });
}

/** Where a game has no way to take a level, each costs a point to hit and to save, and its share of hit points. */
async function levelDrain(call: OutcomeCall): Promise<Entry> {
  const { context, subject, use } = call;
  const { gameState } = context;
  const levels = Math.max(0, await call.amount());
  if (levels === 0) return {};
  const lost = lastingOn(subject).flatMap(({ id, bonuses }) => (id.startsWith("drain.") ? bonuses.slice(0, 1) : []));
  const level = factReader({ gameState, self: subject, situation: {} })("level") ?? 1;
  const left = lost.reduce((all, { amount }) => all + Number(amount), level);
  if (left <= levels) return slay(subject, gameState);
  const own = subject.type === "character" && gameState.ruleset.powers?.drain?.(subject, levels, gameState);
  if (own) return { changes: own };
  const share = Math.round((subject.system.hp.max * levels) / left);
  const entry = {
    id: freshId(call, "drain."),
    name: use.name,
    source: use.holder,
    tags: ["levelDrain"],
    bonuses: [bonus("hit", -levels), bonus("save", -levels), bonus("hpMax", -share)],
  };
  return { changes: [sapped.on(subject, { by: share }), beginLasting.on(subject, entry)] };
}

export const EFFECT_OUTCOMES: OutcomeTypes = {
  effect: {
    fields: ["what", "text", ...TIME, "bonuses", "during", "saveEnds", "grants"],
    what: SUBJECTS.condition,
    run: effect,
  },
  overTime: { fields: ["amount", "what", "text", ...TIME, "saveEnds"], what: SUBJECTS.kind, run: overTime },
  end: { fields: ["what"], what: SUBJECTS.ended, run: end },
  abilityLoss: { fields: ["amount", "what", ...TIME], what: SUBJECTS.score, cost: true, run: abilityLoss },
  levelDrain: { fields: ["amount"], run: levelDrain },
};
