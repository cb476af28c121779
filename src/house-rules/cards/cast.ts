import type { ActorContext } from "../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../engine/chat-card";
import { itemsOf, type Creature } from "../../engine/creature";
import { percent } from "../../engine/dice/odds";
import { presentRound } from "../../engine/game-state";
import { part, sum, type Part } from "../../engine/parts";
import { copy, initial, s } from "../../engine/schema";
import { areAllies } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { usedUp } from "../../mechanics/conditions/lasting";
import { attemptCasting } from "../../mechanics/powers/attempt";
import { fire } from "../../mechanics/powers/events";
import { casterOf, codeOf, lookOf, spellLabel } from "./caster";
import { checkParts, rollCheck, rollRange, verdictOf, type Attempt, type Outcome } from "./casting";
import { discard, play, spendRound } from "./changes";
import { rankOf, readCode, suitName, suitOf, type Code } from "./deck";
import { drawCards } from "./draws";
import { give, turnButtons } from "./gifts";
import { aimButtons, chooseTargets, majorEffect, takeAim, type Aim } from "./major";
import { deckData, rulePage, SPELL, type Spell } from "./model";
import { attemptOf, modesOf, oddsText, type Declared } from "./modes";
import { outOfReach } from "./out-of-reach";
import { mustHold, put } from "./piles";
import { creaturesInReach, hasAura, isReached, whyNotReached } from "./reach";
import { mostSharers } from "./sharers";
import { afterEffectText, cardText, inPaces, majorInBrief, powerText } from "./words";

export interface CastArguments extends Declared {
  card: string;
  split: number[];
  modifier: number;
  ask: "" | "split" | "all";
}

/** Everything that is settled before the dice. */
export interface Casting {
  attempt: Attempt;
  aim: Aim;
  parts?: Part[];
  /** For a non-standard spell: what it does, the cards that join the highest, and whether it has a Jack's range. */
  sentence?: string;
  others?: Code[];
  far?: boolean;
}

function negated(context: ActorContext, cards: readonly Code[]): Entry {
  const deck = copy(deckData.of(context.actor));
  for (const card of cards) put(deck, card, "discards");
  return joinEntries([
    { lines: [{ text: t("cards.line.negated") }], changes: cards.map((card) => discard.on(context.actor, { card })) },
    drawCards(context, cards.length, deck),
  ]);
}

/** Allies targeted with a King's healing or ward, or a Queen's ward, are plainly meant to have its after-effect too. */
function firstSharers({ actor, gameState }: ActorContext, spell: Spell, targets: readonly Creature[]): string[] {
  const others = targets
    .filter(
      (each) =>
        each.uuid !== actor.uuid && areAllies(gameState, actor, each) && isReached(gameState, actor, spell, each),
    )
    .map(({ uuid }) => uuid);
  const isBoon = spell.suit === "D" || (spell.suit === "H" && rankOf(spell.code) === "K");
  return isBoon && others.length <= mostSharers(spell) ? others : [];
}

async function takesHold(context: ActorContext, casting: Casting, delayed: boolean): Promise<Entry> {
  const { actor, gameState, dice } = context;
  const { attempt, aim, sentence = "", others = [] } = casting;
  const range = await rollRange(dice, casterOf(actor, gameState), attempt.code, casting.far);
  const state = delayed ? "delayed" : "upright";
  const spell: Spell = { ...initial(SPELL), ...attempt, state, range, sentence, since: presentRound(gameState) };
  const reach =
    rankOf(spell.code) === "K" && !sentence ? t("cards.line.aura") : t("cards.line.range", { range: inPaces(range) });
  const entries: Entry[] = [{ lines: [{ text: reach }] }];
  const reached = aim.targets.filter((target) => isReached(gameState, actor, spell, target));

  if (delayed) entries.push({ lines: [{ text: t("cards.line.delayed") }] });
  else if (sentence) entries.push({ lines: [{ text: t("cards.line.gmRules") }] });
  else if (spell.suit !== "D" && aim.targets.length === 0) {
    spell.owed = true;
    entries.push({ buttons: aimButtons(actor, spell) });
  } else if (reached.length < (hasAura(spell) ? Math.min(1, aim.targets.length) : aim.targets.length)) {
    spell.owed = true;
    entries.push(outOfReach(context, spell, aim));
  } else {
    const far = aim.targets.filter((target) => !reached.includes(target));
    entries.push({ lines: far.map((target) => ({ text: whyNotReached(gameState, actor, target), tone: "mixed" })) });
    const major = await majorEffect(context, spell, { ...aim, targets: reached });
    spell.barrier = major.barrier;
    entries.push(major);
  }

  if (!sentence) {
    const shared = firstSharers(context, spell, spell.suit === "D" ? context.targets : aim.targets);
    const power = powerText(spell);
    entries.push({
      lines: [
        { text: t("cards.line.afterEffect", { effect: afterEffectText(spell, actor.system.level) }) },
        ...(power ? [{ text: power }] : []),
      ],
      changes: give(actor, spell, "shared", shared),
      buttons: shared.length > 0 ? [] : turnButtons(gameState, actor, spell),
    });
    spell.shared = shared;
  }
  const costs = [play.on(actor, spell), ...others.map((card) => discard.on(actor, { card }))];
  return joinEntries([{ changes: costs }, ...entries]);
}

const TAGS = ["spell", "card"];

/** The check, with the say that the GM's rules have before it and after it. A spoilt card is negated with no roll. */
async function check(context: ActorContext, { attempt, parts = [] }: Casting): Promise<Entry & { outcome: Outcome }> {
  const { actor, gameState, dice } = context;
  const { fate, ...before } = await attemptCasting(context, {
    tags: TAGS,
    values: { casterLevel: actor.system.level },
  });
  if (fate === "spoilt") return { ...before, outcome: "negated" };
  const caster = casterOf(actor, gameState);
  const { bonuses = [] } = caster;
  const all = sum([...checkParts(caster, attempt), ...parts]).parts;
  const { outcome, natural, total, lines } = await rollCheck(dice, attempt, all, bonuses);
  const values = { die: natural, total, margin: total - attempt.difficulty };
  const after = await fire(context, actor, "rolled", { tags: ["casting", ...TAGS], values });
  return {
    ...joinEntries([before, { lines, changes: usedUp(bonuses) }, after]),
    outcome: outcome === "immediate" && fate === "postponed" ? "delayed" : outcome,
  };
}

/** The casting check, and all that follows from it. */
export async function cast(context: ActorContext, casting: Casting): Promise<{ card: ChatCard; outcome: Outcome }> {
  const { actor } = context;
  const { attempt, others = [] } = casting;
  const { code, suit, potency, difficulty } = attempt;
  const { outcome, ...checked } = await check(context, casting);

  let result: Entry = { lines: [{ text: t("cards.line.fizzle") }] };
  if (outcome === "negated") result = negated(context, [code, ...others]);
  else if (outcome !== "fizzle") result = await takesHold(context, casting, outcome === "delayed");

  const event = { tags: TAGS, values: { casterLevel: actor.system.level } };
  const after = outcome === "immediate" || outcome === "delayed" ? await fire(context, actor, "casts", event) : null;
  const { concentrating, redraws } = deckData.of(actor);
  const { name, img } = lookOf(actor, code);
  const card: ChatCard = {
    title: suit === suitOf(code) ? name : t("cards.asSuit", { card: name, suit: suitName(suit) }),
    subtitle: t("cards.figures", { potency, difficulty }),
    img,
    verdict: verdictOf(outcome),
    rule: rulePage("casting"),
    ...joinEntries([
      concentrating || redraws.length > 0 ? { changes: [spendRound.on(actor)] } : null,
      checked,
      result,
      after,
    ]),
  };
  return { card, outcome };
}

/** Shows what a card does and its odds, and takes the caster's declaration. */
async function declare(context: ActorContext, code: Code, args: CastArguments): Promise<CastArguments> {
  const { actor, gameState } = context;
  const modes = modesOf(actor, gameState, code);
  const given = modes.findIndex(
    ({ declared }) => declared.aceHigh === args.aceHigh && declared.asOwnSuit === args.asOwnSuit,
  );
  const options = modes.map((mode, index) => ({
    value: String(index),
    label: t("cards.ask.modeOption", {
      mode: mode.label,
      effect: majorInBrief(mode.attempt, actor.system.level),
      chance: percent(mode.odds.immediate / 36),
    }),
  }));
  const first = modes[Math.max(0, given)] ?? refuse("cards.refusal.notACard", { card: code });
  const modifier = s.modifier(args.modifier, { label: t("cards.ask.modifier") });
  const question = {
    title: lookOf(actor, code).name,
    intro: t("cards.ask.castHint", {
      text: cardText(first.attempt, actor.system.level),
      odds: modes.length > 1 ? "" : oddsText(first),
    }),
    confirm: t("cards.mode.cast"),
  };
  if (modes.length === 1) return { ...args, ...(await context.ask({ ...question, fields: { modifier } })) };
  const mode = s.pick(options, String(modes.indexOf(first)), { label: t("cards.ask.mode") });
  const answer = await context.ask({ ...question, fields: { mode, modifier } });
  return { ...args, ...modes[Number(answer.mode)]?.declared, modifier: answer.modifier };
}

export async function castCard(context: ActorContext, given: CastArguments): Promise<ChatCard> {
  const { actor, gameState, targets, wantsOptions } = context;
  const code = readCode(given.card);
  mustHold(deckData.of(actor), code, actor.name);

  const args = wantsOptions || given.ask === "all" ? await declare(context, code, given) : given;
  const attempt = attemptOf(actor, gameState, code, args);
  const ask = wantsOptions || args.ask !== "";
  // A King's reach is known before the dice, so those in its aura are offered at once.
  const aura =
    rankOf(code) === "K" && attempt.suit !== "D"
      ? creaturesInReach(gameState, actor, { code, range: 0, sentence: "" })
      : null;
  const isAsked = ask && (targets.length > 0 || (aura?.length ?? 0) > 1);
  const chosen = isAsked ? await chooseTargets(context, attempt, lookOf(actor, code).name, aura) : targets;
  const aim = await takeAim(context, attempt, chosen, { split: args.split, ask });
  return (await cast(context, { attempt, aim, parts: [part(t("cards.ask.modifier"), args.modifier)] })).card;
}

/** An edited card, used from the hotbar. */
export function useCard(context: ActorContext, { item: id }: { item: string }): Promise<ChatCard> {
  const item = itemsOf(context.actor, "spellCard").find((each) => each.id === id) ?? refuse("cards.refusal.gone");
  return castCard(context, {
    card: codeOf(item),
    aceHigh: false,
    asOwnSuit: false,
    split: [],
    modifier: 0,
    ask: "all",
  });
}

/** The head of a chat card about a spell in play. */
export function spellCard(actor: Creature, spell: Spell, page: string): ChatCard {
  const { name, img } = lookOf(actor, spell.code);
  return { title: spell.suit === suitOf(spell.code) ? name : spellLabel(spell), img, rule: rulePage(page) };
}
