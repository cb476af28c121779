import type { ActorContext, Context } from "../../../engine/action";
import { joinEntries, type Button, type ChatCard, type Entry, type Line } from "../../../engine/chat-card";
import { itemsOf, type Creature, type Item } from "../../../engine/creature";
import { hasDice, resolveFormula } from "../../../engine/dice/expression";
import { presentRound, uses, type GameState } from "../../../engine/game-state";
import { typedList } from "../../../engine/keywords";
import { part, sum, type Part } from "../../../engine/parts";
import { isRecord } from "../../../engine/schema";
import { besides } from "../../../engine/targets";
import { refuse, t } from "../../../engine/text";
import { declareAttack } from "../../../mechanics/attack/attack";
import { blankWeapon } from "../../../mechanics/attack/touch";
import { factReader } from "../../../mechanics/facts/facts";
import { holds } from "../../../mechanics/facts/predicate";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { aimPower, forUnseen } from "../../../mechanics/powers/aim";
import { attemptCasting } from "../../../mechanics/powers/attempt";
import { CardDraft } from "../../../mechanics/powers/card-draft";
import { fire } from "../../../mechanics/powers/events";
import type { Held } from "../../../mechanics/powers/held";
import { scopeOf, valueOf, withValues, type Invocation } from "../../../mechanics/powers/invocation";
import {
  defendAgainst,
  landOn,
  landPast,
  modifierParts,
  runOutcomes,
  unaffected,
} from "../../../mechanics/powers/landing";
import type { Power } from "../../../mechanics/powers/power";
import { invoke, judgement, mustBeMet, pay, withAmount } from "../../../mechanics/powers/run";
import { raises, victimsAmong } from "../../../mechanics/powers/targets";
import { rollSave } from "../../../mechanics/save/save";
import { cardUnder } from "../line/standing";
import { kimActor, kimSpell } from "../model";
import { slotCost } from "../slot-cost";
import { casterBonus, casterLevel, harms, powerOf, saveAllowed, spellDc, touchOf, type Spell } from "../spells";
import { abilityPart, basePart, page, situationPart, sizePart } from "../stats";
import { intoMelee, openings } from "../weapons";
import { advance, verdictOf, warCard, type StakeRules } from "./stakes";
import { beginStrike } from "./strike";
import { isWon, naturally, rollSide, sideOf, standings, wasFought, type Heading, type Stake, type War } from "./war";

/** A spell as cast, with all that is needed to finish it later. */
export interface Casting {
  use: Invocation;
  img: string;
  dc: Part[];
  /** Null for a spell that ignores spell resistance. */
  check: Part[] | null;
}

export const SPELL: StakeRules<SpellStake> = { settle: settleSpell };

interface SpellStake extends Stake {
  kind: "spell";
  casting: Casting;
  target: string;
  stage: "resistance" | "save";
}

function headingFor({ use: { name }, img }: Casting, target?: Creature): Heading {
  const subtitle = target && t("kim.attack.against", { name: target.name });
  return { title: name, subtitle, img, rule: page("characters/magic") };
}

/** What follows for one target. A casting may have come from a card, which anyone could have written. */
function effectsOn(context: Context, use: Invocation, target: Creature, avoided = false): Promise<Entry> {
  const holder = context.gameState.creature(use.holder);
  return runOutcomes({ ...context, fromCard: true }, use, { holder, target }, { avoided });
}

/** A touch is an attack made with BMB, against armour class without the armour. */
async function touch(context: Context, casting: Casting, target: Creature, notes: Line[]): Promise<ChatCard> {
  const { gameState } = context;
  const { use } = casting;
  const caster = gameState.creature(use.holder) ?? refuse("kim.refusal.gone");
  const ranged = touchOf(use.power) === "ranged";
  // The spell's damage is the blow's, so that a critical doubles it.
  const wound = use.power.outcomes.find(({ type, who, on }) => type === "damage" && who === "target" && on !== "miss");
  const facts = factReader(scopeOf(gameState, use, { holder: caster, target }));
  const damage = wound ? resolveFormula(wound.amount.trim() || use.power.amount.trim() || "1", facts) : "";
  const { system } = blankWeapon(gameState, use.name, damage);
  const weapon: Item<"weapon"> = { id: "", uuid: "", type: "weapon", name: use.name, img: casting.img, system };
  const open = openings(gameState, caster, target, ranged);
  const hit = [
    basePart(caster, "bmb"),
    abilityPart(caster, ranged ? "dex" : "str"),
    sizePart(caster),
    ...(ranged ? [intoMelee(gameState, caster, target)] : []),
    ...open.hit,
    situationPart(caster),
  ];
  const tags = [...use.tags, ...typedList(wound?.what ?? ""), "touch", ranged ? "missile" : "melee", ...open.tags];
  const attack = declareAttack(gameState, {
    attacker: caster,
    target,
    weapon,
    tags,
    hit,
    extraDice: open.extraDice,
    lines: notes,
  });
  const rest = { ...use.power, outcomes: use.power.outcomes.filter((each) => each !== wound) };
  const { changes: onHit } = await effectsOn(context, { ...use, power: rest }, target);
  return beginStrike(context, attack, headingFor(casting, target), { onHit });
}

async function pastResistance(context: Context, casting: Casting, target: Creature, notes: Line[]): Promise<ChatCard> {
  const heading = headingFor(casting, target);
  const { use } = casting;
  const { gameState } = context;
  const parties = { holder: gameState.creature(use.holder), target };
  if (touchOf(use.power)) return touch(context, casting, target, notes);
  const save = holds(use.power.saveWhen, scopeOf(gameState, use, parties)) && saveAllowed(use.power);
  if (!save)
    return {
      ...heading,
      ...joinEntries([{ lines: notes }, await landPast({ ...context, fromCard: true }, use, parties)]),
    };
  const label = t(`kim.field.${save}`);
  const rolled = await rollSave(context, target, {
    tags: [save, ...use.tags],
    against: [save],
    parts: modifierParts(gameState, use, parties),
    foe: parties.holder,
    label,
  });
  const card = await advance(context, SPELL, {
    heading,
    notes,
    roller: sideOf(target, label, rolled),
    against: { uuid: use.holder, label: t("kim.dc"), parts: casting.dc, pools: ["block"] },
    ...naturally(rolled.natural),
    stake: {
      kind: "spell",
      casting,
      target: target.uuid,
      stage: "save",
      won: t("save.made"),
      lost: t("save.failed"),
    },
  });
  return { ...card, ...joinEntries([rolled, card]) };
}

async function reach(context: Context, casting: Casting, target: Creature): Promise<ChatCard> {
  const heading = headingFor(casting, target);
  const caster = context.gameState.creature(casting.use.holder);
  const defended = await defendAgainst(context, casting.use, { holder: caster, target });
  if (defended) return { ...heading, ...defended };
  const { spellResistance } = kimActor.of(target);
  if (!casting.check || !caster || spellResistance === 0) return pastResistance(context, casting, target, []);
  const { side: roller } = await rollSide(context, caster, { label: t("kim.magic.casterCheck"), parts: casting.check });
  const label = t("kim.field.spellResistance");
  const words = { won: t("kim.magic.through"), lost: t("kim.magic.resisted") };
  return advance(context, SPELL, {
    heading,
    notes: [],
    roller,
    against: { uuid: target.uuid, label, parts: [part(label, spellResistance)], pools: ["block"], secret: true },
    stake: { kind: "spell", casting, target: target.uuid, stage: "resistance", ...words },
  });
}

/** A spell's card for one target. Where Action Points are in play, it says how it is to be rolled again. */
async function cardFor(context: Context, casting: Casting, target: Creature): Promise<ChatCard> {
  const card = await reach(context, casting, target);
  const again = { action: "kim.spellAgain" as const, args: { casting }, targets: [target.uuid] };
  return uses(context.gameState, "tempo") ? { ...card, again } : card;
}

export function spellAgain(context: ActorContext, { casting }: { casting: Casting }): Promise<ChatCard> {
  if (!isRecord(casting.use) || casting.use.holder !== context.actor.uuid) refuse("kim.refusal.noSpell");
  return reach(context, casting, context.targets[0] ?? refuse("refusal.noTarget"));
}

async function settleSpell(context: Context, war: War<SpellStake>): Promise<ChatCard> {
  const { casting, stage } = war.stake;
  const target = context.gameState.creature(war.stake.target) ?? refuse("kim.refusal.gone");
  const won = isWon(war);
  if (stage === "resistance") {
    if (!won) return warCard(war, verdictOf(war));
    return pastResistance(context, casting, target, [
      ...standings(war),
      { text: t("kim.magic.through"), tone: "good" },
    ]);
  }
  const { use } = casting;
  const { amount, outcomes } = use.power;
  if (won && outcomes.every(({ on }) => on === "failure")) return warCard(war, verdictOf(war));
  // Whoever spent had seen the damage, so it is rolled again.
  const scope = scopeOf(context.gameState, use, { holder: context.gameState.creature(use.holder), target });
  const again = hasDice(amount) && wasFought(war);
  const rolled = again
    ? withValues(use, { amount: await valueOf(context, amount, scope, { label: t("kim.magic.rerolled") }) })
    : use;
  return warCard(war, verdictOf(war), await effectsOn(context, rolled, target, won));
}

function slotWarnings(actor: Creature, spell: Spell): Line[] {
  const { slot, school } = kimSpell.of(spell);
  const wrong = slot === "school" && (school === "" || school !== kimActor.of(actor).specialty);
  return wrong ? [{ text: t("kim.magic.wrongSchool"), tone: "mixed" }] : [];
}

function castingOf(context: ActorContext, spell: Spell, held: Held): Casting {
  const { actor, gameState } = context;
  const data = kimSpell.of(spell);
  const dc = spellDc(gameState, actor, data);
  const values = { casterLevel: casterLevel(actor), spellLevel: data.level };
  return {
    use: invoke(context, held, actor, { tags: ["spell", data.school].filter(Boolean), values, dc: dc.total }),
    img: spell.img,
    dc: dc.parts,
    check: data.resistible ? [...casterBonus(actor, data), situationPart(actor)] : null,
  };
}

/** Whom the caster points at. A spell that harms goes to the card that the caster is on, sooner than to nobody or to the caster alone. */
function pointedAt({ gameState, actor, targets }: ActorContext, spell: Spell, power: Power): Creature[] {
  if (!harms(power) || besides(actor, targets).length > 0) return targets;
  const under = kimSpell.of(spell).cards === 0 ? cardUnder(gameState, actor) : undefined;
  return under && !under.hidden ? [under.creature] : [];
}

/** The dead are past harm and healing, and no spell is wasted on them alone. */
function living(gameState: GameState, power: Power, targets: readonly Creature[]): Creature[] {
  if (raises(power) || power.outcomes.length === 0) return [...targets];
  const alive = targets.filter((target) => !isDead(target, gameState));
  if (targets[0] && alive.length === 0) refuse("kim.refusal.alreadyDead", { name: targets[0].name });
  return alive;
}

/** The spell's own card, and then one for each target that has anything to roll. */
export async function castSpell(context: ActorContext, { item }: { item: string }): Promise<void> {
  const { actor, gameState } = context;
  const spell = itemsOf(actor, "spell").find(({ id, system }) => item && (id === item || system.identifier === item));
  if (!spell) refuse("kim.refusal.noSpell");
  const { level, cards } = kimSpell.of(spell);
  const held = powerOf(gameState, actor, spell);
  const { power } = held;
  mustBeMet(context, held);
  const draft = new CardDraft(gameState);
  draft.add({ changes: slotCost(actor, spell), lines: slotWarnings(actor, spell) });
  const pointed = pointedAt(context, spell, power);
  const aimed = await aimPower({ ...context, targets: pointed }, held, power.area ? undefined : pointed);
  // A spell for a friend that is cast at nobody waits, so that the caster need not choose first.
  const waits = power.targets === "friend" && pointed.length === 0;

  const casting = castingOf(context, spell, held);
  draft.add({ lines: aimed.lines }, await pay(context, held, casting.use, actor), judgement(casting.use, actor));
  const { fate, ...attempt } = await attemptCasting(context, { tags: casting.use.tags, values: casting.use.values });
  draft.add(attempt);
  if (fate === "spoilt") return context.post({ title: spell.name, img: spell.img, ...draft.entry });
  const targets = living(gameState, power, waits || fate === "postponed" ? [] : aimed.targets);
  if (!touchOf(power)) casting.use = await withAmount(context, casting.use, actor, targets[0] ?? actor);
  const save = saveAllowed(power);
  if (save)
    draft.add({ lines: [{ text: t("kim.magic.dcOf", { save: t(`kim.field.${save}`) }), sum: sum(casting.dc) }] });
  if (cards > 0) draft.add({ lines: [{ text: t("kim.magic.cards", { cards }) }] });
  const victims = await victimsAmong(context, casting.use, actor, targets);
  draft.add(...targets.filter((target) => !victims.includes(target)).map(unaffected), forUnseen(aimed, casting.use));
  const isQuick = (target: Creature): boolean =>
    !harms(power) && !(casting.check && kimActor.of(target).spellResistance);
  for (const target of victims.filter(isQuick))
    draft.add(await landOn(context, casting.use, { holder: draft.now(actor), target: draft.now(target) }));
  draft.add(await fire(context, draft.now(actor), "casts", { tags: casting.use.tags, values: casting.use.values }));
  const aim: Button = {
    label: t("kim.magic.aim"),
    action: "kim.aimSpell",
    args: { round: presentRound(gameState) },
    actor: actor.uuid,
  };
  if (targets.length === 0) draft.add({ buttons: [aim] });
  await context.post({
    ...headingFor(casting),
    subtitle: t("kim.magic.level", { level }),
    ...draft.entry,
    state: { casting },
  });
  for (const target of victims) if (!isQuick(target)) await context.post(await cardFor(context, casting, target));
}

declare module "../../../engine/chat-card" {
  interface CardState {
    casting?: Casting;
  }
}

/** Brings a spell that was cast with no target to bear on some. */
export async function aimSpell(context: ActorContext): Promise<ChatCard> {
  const casting = context.source?.state?.casting;
  if (!casting?.use) refuse("kim.refusal.noSpell");
  const pointed = living(context.gameState, casting.use.power, context.targets);
  const first = pointed[0] ?? refuse("refusal.noTarget");
  const targets = await victimsAmong(context, casting.use, context.actor, pointed);
  const last = targets.pop();
  if (!last) return { ...headingFor(casting), ...unaffected(first) };
  for (const target of targets) await context.post(await cardFor(context, casting, target));
  // The card that is given back is the button's answer, which uses it up.
  return cardFor(context, casting, last);
}
