import type { ActorContext } from "../../../engine/action";
import { joinEntries, type Button, type ChatCard, type Line } from "../../../engine/chat-card";
import type { Creature, Item } from "../../../engine/creature";
import { fighterOf, presentRound, refreshed, type GameState } from "../../../engine/game-state";
import { copy, s, type Field, type Values } from "../../../engine/schema";
import { besides, onceEach } from "../../../engine/targets";
import { refuse, t, type Text } from "../../../engine/text";
import { afterChanges } from "../../../engine/writes/foresee";
import { bonus } from "../../../mechanics/bonuses/bonus";
import { beginLasting } from "../../../mechanics/conditions/lasting";
import { isDead } from "../../../mechanics/hit-points/fallen";
import type { ATTACK } from "../actions";
import { isHelpless } from "../death";
import { placeToken, useOpportunity } from "../line/changes";
import { lineActor } from "../line/model";
import { moveCost, moveToken, obstacle } from "../line/moves";
import { hasOpportunity, isOn, mayStrike } from "../line/places";
import { cardUnder, onBoard } from "../line/standing";
import { kimWeapon } from "../model";
import { page } from "../stats";
import { hasFeat } from "../traits";
import { isRanged, naturalWeapons, swingsOf, weaponAttack, weaponOf } from "../weapons";
import { beginStrike, isStrike, type StrikeWar } from "./strike";

type Args = Values<typeof ATTACK>;
type Weapon = Item<"weapon">;

const CHARGING = { id: "charge", phrase: "kim.attack.charge", bonuses: [bonus("ac", -2)] };

function needWeapon({ actor }: ActorContext, { item, opportunity, coup }: Partial<Args>): Weapon {
  return (
    weaponOf(actor, item ?? "", { melee: opportunity || coup }) ?? refuse("kim.refusal.noWeapon", { name: actor.name })
  );
}

/** Whoever is targeted, or else the card that the attacker's token is on. */
function targetOf({ gameState, actor, targets }: ActorContext): Creature | null {
  const under = cardUnder(gameState, actor);
  return besides(actor, targets)[0] ?? (under && !under.hidden ? under.creature : null);
}

async function withOptions(context: ActorContext, weapon: Weapon, args: Args): Promise<Args> {
  if (!context.wantsOptions) return args;
  const flag = (key: "charge" | "coup" | "opportunity" | "subdue" | "anyway"): Field<boolean> =>
    s.bool(args[key], { label: t(`kim.attack.${key}`) });
  const distance = s.int(args.distance, { min: 0, label: t("kim.attack.distance") });
  const modifier = s.modifier(args.modifier, { label: t("kim.attack.modifier") });
  const fields = isRanged(weapon, args)
    ? { modifier, distance }
    : {
        modifier,
        charge: flag("charge"),
        opportunity: flag("opportunity"),
        subdue: flag("subdue"),
        coup: flag("coup"),
        anyway: flag("anyway"),
      };
  return {
    ...args,
    ...(await context.ask<Record<string, Field<unknown>>>({ title: weapon.name, fields: fields as never })),
  };
}

/** Melee needs the attacker's token on the card. A safe step there is taken unasked, and anything else is the GM's call. */
async function closeIn(context: ActorContext, weapon: Weapon, target: Creature | null, args: Args): Promise<Line[]> {
  const { gameState, actor } = context;
  if (!target || isRanged(weapon, args) || args.opportunity || args.whirling) return [];
  if (!onBoard(gameState, actor, target) || mayStrike(gameState, actor, target)) return [];
  const cost = moveCost(gameState, actor, true, "auto");
  if (!args.anyway && !cost.provokes && !obstacle(gameState, actor, cost)) {
    const move = { to: target.uuid, item: weapon.id, chip: "auto", free: false } as const;
    await context.post(await moveToken({ ...context, wantsOptions: false }, move));
    return [];
  }
  if (!args.anyway && !gameState.isGM) refuse("line.refusal.notEngaged", { name: actor.name, target: target.name });
  return [{ text: t("line.notEngaged", { name: target.name }), tone: "mixed" }];
}

function subtitleOf(target: Creature | null, { coup, opportunity, charge, swing }: Args): Text | undefined {
  const words: Text[] = target ? [t("kim.attack.against", { name: target.name })] : [];
  if (coup) words.push(t("kim.attack.coup"));
  if (opportunity) words.push(t("kim.attack.opportunity"));
  if (charge) words.push(t("kim.attack.charge"));
  if (swing > 0) words.push(t("kim.attack.nth", { count: swing + 1 }));
  return words.length > 0 ? words : undefined;
}

async function strike(
  context: ActorContext,
  weapon: Weapon,
  at: Creature | null,
  args: Args,
  notes: Line[],
): Promise<ChatCard> {
  const { gameState } = context;
  const actor = refreshed(gameState, context.actor);
  const target = at && gameState.creature(at.uuid);
  const attack = weaponAttack(gameState, actor, target, weapon, args);
  attack.lines.push(...notes);
  if (args.opportunity && fighterOf(gameState, actor)) attack.changes.push(useOpportunity.on(actor));
  if (args.charge) attack.changes.push(beginLasting.on(actor, { ...CHARGING, ends: "ownTurns", left: 1 }));
  const closes = lineActor.of(actor).atReach && !kimWeapon.of(weapon).reach && !isRanged(weapon, args);
  if (target && closes && isOn(gameState, actor, target))
    attack.changes.push(placeToken.on(actor, { on: target.uuid }));
  const heading = {
    title: weapon.name,
    subtitle: subtitleOf(target, args),
    img: weapon.img,
    rule: page("combat/attacks"),
  };
  const again = {
    action: "kim.attack" as const,
    args: { ...args, item: weapon.id },
    targets: target ? [target.uuid] : [],
  };
  return { ...(await beginStrike(context, attack, heading, { coup: args.coup })), again };
}

function check({ gameState, actor }: ActorContext, weapon: Weapon, target: Creature | null, args: Args): void {
  const { name } = actor;
  if (args.swing >= swingsOf(actor, weapon).length) refuse("kim.refusal.noSuchAttack", { name });
  if (target && isDead(target, gameState)) refuse("kim.refusal.alreadyDead", { name: target.name });
  if (args.thrown && !weapon.system.tags.includes("thrown")) refuse("kim.refusal.notThrown", { weapon: weapon.name });
  if (args.coup && !(target && isHelpless(gameState, target))) refuse("kim.refusal.notHelpless");
  if (args.opportunity && !args.anyway && !hasOpportunity(actor)) refuse("line.refusal.noOpportunity", { name });
}

/** Everything that an attack with this weapon comes to in a round: with a natural weapon, all of the creature's. */
function routineOf(actor: Creature, weapon: Weapon): { weapon: Weapon; swing: number }[] {
  const naturals = naturalWeapons(actor);
  const weapons = naturals.some(({ id }) => id === weapon.id) ? naturals : [weapon];
  return weapons.flatMap((each) => swingsOf(actor, each).map((_, swing) => ({ weapon: each, swing })));
}

/** The war on a card whose blow still waits for someone's answer. */
function unsettled({ state }: ChatCard): StrikeWar | null {
  const war = state?.war;
  return war && isStrike(war) ? war : null;
}

/** Offers what comes next once the card's blow is settled. */
function followedBy(card: ChatCard, button: Button): ChatCard {
  const war = unsettled(card);
  if (!war) return { ...card, buttons: [...(card.buttons ?? []), button] };
  const followed: StrikeWar = { ...war, stake: { ...war.stake, next: [button] } };
  return { ...card, state: { war: followed } };
}

/** The button for the round's attacks from `swing` on, made in the same manner. */
function carryOn({ gameState, actor }: ActorContext, weapon: Weapon, target: Creature | null, args: Args): Button {
  const { swing, modifier, distance, thrown, subdue, anyway } = args;
  const manner = { swing, modifier, distance, thrown, subdue, anyway };
  return {
    label: t("kim.attack.carryOn"),
    hint: t("kim.attack.left", { count: routineOf(actor, weapon).length - swing }),
    action: "kim.fullAttack",
    args: { item: weapon.id, ...manner, after: target?.uuid ?? "", round: presentRound(gameState) },
    actor: actor.uuid,
    once: "on",
  };
}

/** Whether these blows put the target out of the fight, even if they are yet to be applied. */
function fells(gameState: GameState, target: Creature, blows: readonly ChatCard[]): boolean {
  const after = afterChanges(target, joinEntries(blows).changes, gameState);
  return isDead(after, gameState) || (isHelpless(gameState, after) && !isHelpless(gameState, target));
}

export async function attack(context: ActorContext, given: Args): Promise<ChatCard> {
  const weapon = needWeapon(context, given);
  const args = await withOptions(context, weapon, given);
  const target = targetOf(context);
  check(context, weapon, target, args);
  const card = await strike(context, weapon, target, args, await closeIn(context, weapon, target, args));
  if (!args.resumesAt) return card;
  return followedBy(card, carryOn(context, weapon, target, { ...args, swing: args.resumesAt }));
}

/** The rest of a full attack stays with its target for as long as that one stands, and is never spent on nobody. */
function targetOfRound(context: ActorContext, { after }: Args): Creature | null {
  if (!after) return targetOf(context);
  const { gameState } = context;
  const last = gameState.creature(after);
  return last && !isHelpless(gameState, last) ? last : (targetOf(context) ?? refuse("refusal.noTarget"));
}

/**
 * Every attack of the round from `swing` on, a card each. When one waits for an answer, or the target falls, the rest
 * are kept on a button.
 */
export async function fullAttack(context: ActorContext, given: Args): Promise<ChatCard> {
  const { gameState, actor } = context;
  const first = needWeapon(context, given);
  const args = await withOptions(context, first, given);
  const target = targetOfRound(context, args);
  check(context, first, target, { ...args, swing: 0 });
  const routine = routineOf(actor, first).slice(args.swing, args.charge || args.opportunity ? 1 : undefined);
  const last = routine.pop() ?? refuse("kim.refusal.noSuchAttack", { name: actor.name });

  const notes = await closeIn(context, first, target, args);
  // A copy, so that it stays as it was while the blows land.
  const before = target && { ...target, system: copy(target.system) };
  const blows: ChatCard[] = [];
  for (const [index, { weapon, swing }] of routine.entries()) {
    const resumesAt = args.swing + index + 1;
    const rest = carryOn(context, first, target, { ...args, swing: resumesAt });
    const card = await strike(context, weapon, target, { ...args, swing }, notes);
    if (unsettled(card)) {
      const again = card.again && { ...card.again, args: { ...card.again.args, resumesAt } };
      return followedBy({ ...card, again }, rest);
    }
    await context.post(card);
    blows.push(card);
    if (before && fells(gameState, before, blows)) {
      const title = t("kim.attack.left", { count: routine.length - index });
      return { title, lines: [{ text: t("kim.attack.findAnother", { name: before.name }) }], buttons: [rest] };
    }
  }
  return strike(context, last.weapon, target, { ...args, swing: last.swing }, notes);
}

/** Each attack at a different target, and one more against the card that the attacker is on, if it is still standing. */
export async function whirlwind(context: ActorContext, args: Args): Promise<void> {
  const { gameState, actor } = context;
  if (!hasFeat(actor, "whirlwind-attack") && !gameState.isGM) refuse("kim.refusal.noWhirlwind", { name: actor.name });
  const weapon = weaponOf(actor, args.item, { melee: true });
  if (!weapon || isRanged(weapon)) refuse("kim.refusal.noWeapon", { name: actor.name });
  const targets = besides(actor, onceEach(context.targets)).filter((each) => !isDead(each, gameState));
  const swings = swingsOf(actor, weapon).length;
  if (targets.length === 0 || targets.length > swings) refuse("kim.refusal.whirlwindTargets", { most: swings });

  let engaged = cardUnder(gameState, actor)?.creature;
  const most = targets.length + (engaged ? 1 : 0);
  const blow = (target: Creature, swing: number, count: number): Promise<ChatCard> =>
    strike(context, weapon, target, { ...args, swing, whirling: true }, [
      { text: t("kim.attack.whirlwindBlow", { count, most }) },
    ]);
  for (const [swing, target] of targets.entries()) {
    let card = await blow(target, swing, swing + 1);
    if (target.uuid === engaged?.uuid && (unsettled(card) || fells(gameState, target, [card]))) {
      const { uuid: after } = target;
      const extra = { item: weapon.id, whirling: true, targets: [after], after, round: presentRound(gameState) };
      const button: Button = { label: t("kim.attack.carryOn"), action: "kim.attack", args: extra, actor: actor.uuid };
      if (unsettled(card)) card = followedBy(card, button);
      engaged = undefined;
    }
    await context.post(card);
  }
  if (engaged) await context.post(await blow(engaged, 0, most));
}
