import type { Context } from "../../engine/action";
import { changeType } from "../../engine/change";
import { joinEntries, type Button, type Entry, type Line } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { evaluate, resolveFormula } from "../../engine/dice/expression";
import type { GameState } from "../../engine/game-state";
import { part, sum, type Part } from "../../engine/parts";
import { refuse, t, type Text } from "../../engine/text";
import { afterChanges, wouldLand } from "../../engine/writes/foresee";
import { spentOn } from "../attack/attack";
import { rollPlainly } from "../attack/to-hit";
import { rollUnaimed, touchAttack } from "../attack/touch";
import { factReader } from "../facts/facts";
import { holds } from "../facts/predicate";
import { saveTags } from "../save/actions";
import { onSave } from "../save/save";
import { CardDraft } from "./card-draft";
import { immunities, resistsMagic, turnedAside } from "./defences";
import { scopeOf, valueOf, withValues, type Invocation, type Parties } from "./invocation";
import type { PowerOutcome } from "./power";
import { outcomesIn, type OutcomeCall } from "./registry";

declare module "../../engine/action" {
  interface Context {
    /** The power comes from a card, which anyone may have written. */
    fromCard?: boolean;
  }
}

/** How a power's roll went for one target. Without a save or an attack, it takes full effect. */
export interface Result {
  avoided: boolean;
  total?: number;
}

function applies({ on, from, to }: PowerOutcome, { avoided, total }: Result): boolean {
  if (on === "range") return total !== undefined && total >= (from ?? -Infinity) && total <= (to ?? Infinity);
  return on === "always" || avoided === (on === "success" || on === "miss");
}

function overruling(use: Invocation, { name, uuid }: Creature): Button {
  const args = { use: { ...use, overruled: true }, targets: [uuid] };
  return { label: t("powers.anyway", { name }), action: "powers.landPower", args };
}

/** A user may not spend what is another's, and a card may not spend anything unasked. The owner gets a button instead. */
function withConsent({ gameState, fromCard }: Context, entry: Entry, subject: Creature): Entry {
  const { changes = [] } = entry;
  const types = changes.map(({ type }) => changeType(gameState, type));
  const isBarred = changes.some(
    ({ actor }, at) => !types[at]?.anyone && (fromCard || !gameState.owns({ uuid: actor })),
  );
  if (!isBarred) return entry;
  const what = changes.flatMap(({ data }, at): Text[] => [types[at]?.describe?.(data as never) ?? []].flat());
  const label = t("powers.accept", { name: subject.name, what });
  const button: Button = { label, action: "powers.acceptChanges", actor: subject.uuid, args: { changes } };
  return { ...entry, changes: [], buttons: [button, ...(entry.buttons ?? [])] };
}

/** Runs one outcome. A cost goes to the holder, and refuses if it cannot be met. */
export async function runOutcome(
  context: Context,
  use: Invocation,
  parties: Parties,
  outcome: PowerOutcome,
  isCost = false,
): Promise<Entry | null> {
  const { gameState } = context;
  const { holder, target } = parties;
  const scope = scopeOf(gameState, use, parties);
  const subject = isCost || outcome.who === "self" ? holder : target;
  if (!subject || !holds(outcome.when, scope)) return null;
  const type =
    (await outcomesIn(gameState)).get(outcome.type) ?? refuse("powers.refusal.noOutcome", { type: outcome.type });

  const tags = [...use.tags, outcome.type, ...(outcome.type === "effect" ? [outcome.what] : [])];
  const isOpposed = subject.uuid !== holder?.uuid && !use.overruled;
  const immune = isOpposed ? immunities(gameState, subject, { tags, foe: holder }) : [];
  if (immune.length > 0) {
    const alone = { ...use.power, roll: "" as const, outcomes: [{ ...outcome, on: "always" as const }] };
    return turnedAside(subject, immune, overruling({ ...use, power: alone }, subject));
  }

  const formula = outcome.amount.trim() || (use.power.amount.trim() && !isCost ? "@amount" : "1");
  const amount = (): Promise<number> => valueOf(context, formula, scope, { label: type.label });
  const call: OutcomeCall = { ...parties, context, use, outcome, subject, scope, isCost, amount };
  const entry = (await type.run(call)) ?? {};
  if (isCost) afterChanges(subject, entry.changes ?? [], gameState);
  else if (!wouldLand(subject, entry.changes ?? [], gameState)) return unaffected(subject);
  return isCost ? entry : withConsent(context, entry, subject);
}

export function unaffected({ name }: Creature): Entry {
  return { lines: [{ text: t("powers.unaffected", { name }), tone: "mixed" }] };
}

/** The outcomes that follow from a result, in order. */
export async function runOutcomes(context: Context, use: Invocation, parties: Parties, result: Result): Promise<Entry> {
  const draft = new CardDraft(context.gameState);
  for (const outcome of use.power.outcomes.filter((each) => applies(each, result))) {
    const now = { holder: draft.now(parties.holder), target: draft.now(parties.target) };
    draft.add(await runOutcome(context, use, now, outcome));
  }
  return draft.entry;
}

export function modifierParts(gameState: GameState, use: Invocation, parties: Parties): Part[] {
  const value = evaluate(use.power.modifier, factReader(scopeOf(gameState, use, parties)));
  return sum([part(use.name, Math.floor(value))]).parts;
}

function told(key: string, { name }: Creature, tone: Line["tone"]): Entry {
  return { lines: [{ text: t(key, { name }), tone }] };
}

/** Rolls the target's save now, and gives what follows from it. */
export function saveAgainst(context: Context, use: Invocation, parties: Parties): Promise<Entry> {
  const { gameState } = context;
  const { against, dc } = use.power;
  const { holder, target } = parties;
  const request = {
    tags: [...new Set([...saveTags(against), ...use.tags])],
    against: against.trim() ? saveTags(against) : undefined,
    parts: [...modifierParts(gameState, use, parties), ...(use.save.parts ?? [])],
    foe: holder,
    overruled: use.overruled,
    dc: dc.trim() ? Math.floor(evaluate(dc, factReader(scopeOf(gameState, use, parties)))) : use.save.dc,
  };
  return onSave(context, target, request, async (avoided, save) => {
    const rolled = withValues(use, save ? { die: save.natural, total: save.total } : {});
    const verdict = avoided ? told("powers.saves", target, "good") : told("powers.fails", target, "bad");
    return joinEntries([save && verdict, await runOutcomes(context, rolled, parties, { avoided, total: save?.total })]);
  });
}

/** A player rolls their own save, and the GM has a button for all who have not. */
function saveButtons(use: Invocation, { name, uuid }: Creature): Button[] {
  const action = "powers.saveAgainstPower";
  return [
    { label: t("powers.saveFor", { name, power: use.name }), action, actor: uuid, args: { use } },
    { label: t("powers.saveAll"), action: "powers.rollSaves", forAll: action, only: "gm", repeatable: true },
  ];
}

async function touch(context: Context, use: Invocation, parties: Parties): Promise<Entry> {
  const { gameState } = context;
  const { holder, target } = parties;
  const rules = gameState.ruleset.attack;
  if (!rules) return runOutcomes(context, use, parties, { avoided: false });
  const parts = modifierParts(gameState, use, parties);
  const attack = holder && touchAttack(gameState, rules, holder, target, use.name, use.tags, parts);
  const { hit, natural, total, ac } = await (attack
    ? rollPlainly(context, attack)
    : rollUnaimed(context, rules, target, use.tags, parts));
  attack?.changes.push(...spentOn(gameState, attack, { natural, critical: false }));
  const rolled = withValues(use, { die: natural, total, margin: total - (ac ?? total) });
  return joinEntries([
    attack,
    hit ? told("powers.touched", parties.target, "bad") : told("powers.missed", parties.target, "good"),
    await runOutcomes(context, rolled, parties, { avoided: !hit, total }),
  ]);
}

async function throwDice(context: Context, use: Invocation, parties: Parties): Promise<Entry> {
  const { gameState } = context;
  const scope = scopeOf(gameState, use, parties);
  const formula = resolveFormula(use.power.dice, factReader(scope));
  const options = { label: use.name, parts: modifierParts(gameState, use, parties), by: scope.self.uuid };
  const { natural, total } = await context.dice.roll(formula, options);
  return runOutcomes(context, withValues(use, { die: natural, total }), parties, { avoided: false, total });
}

/** What a target's immunities and magic resistance make of a whole power, or null if it gets past them. */
export async function defendAgainst(
  context: Context,
  use: Invocation,
  { holder, target }: Parties,
): Promise<Entry | null> {
  if (use.overruled || target.uuid === holder?.uuid) return null;
  const situation = { tags: use.tags, foe: holder, values: use.values };
  const causes = immunities(context.gameState, target, situation);
  if (causes.length === 0 && use.power.targets !== "friend")
    causes.push(...(await resistsMagic(context, target, situation)));
  return causes.length > 0 ? turnedAside(target, causes, overruling(use, target)) : null;
}

/** A power's work on one target: its defences, its roll and its outcomes. With `atOnce`, nobody's save waits for a click. */
export function landOn(context: Context, use: Invocation, parties: Parties, atOnce = false): Promise<Entry> {
  return context.gameState.ruleset.powers?.land?.(context, use, parties) ?? landPlainly(context, use, parties, atOnce);
}

/** The same, with no say for the game's own rules. */
export async function landPlainly(context: Context, use: Invocation, parties: Parties, atOnce = false): Promise<Entry> {
  return (await defendAgainst(context, use, parties)) ?? landPast(context, use, parties, atOnce);
}

/** Its roll and its outcomes, for a target whose defences it has passed. */
export async function landPast(context: Context, use: Invocation, parties: Parties, atOnce = false): Promise<Entry> {
  const { gameState } = context;
  const { roll, saveWhen } = use.power;
  const { target } = parties;
  if (roll === "attack") return touch(context, use, parties);
  if (roll === "dice") return throwDice(context, use, parties);
  if (roll === "" || !gameState.ruleset.saves || !holds(saveWhen, scopeOf(gameState, use, parties)))
    return runOutcomes(context, use, parties, { avoided: false });
  return target.type === "character" && !atOnce
    ? { buttons: saveButtons(use, target) }
    : saveAgainst(context, use, parties);
}
