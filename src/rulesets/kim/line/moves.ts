import type { ActorContext, Context } from "../../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import { fighterOf, presentRound, type Fighter, type GameState } from "../../../engine/game-state";
import { s, type Values } from "../../../engine/schema";
import { refuse, t, type Phrase, type Text } from "../../../engine/text";
import { actingAs } from "../../../engine/upkeep";
import { endingOf } from "../../../mechanics/conditions/lasting";
import { kimWeapon } from "../model";
import { page } from "../stats";
import { weaponOf } from "../weapons";
import { placeToken, shiftToken, spendChips } from "./changes";
import { lineActor } from "./model";
import { hasOpportunity, isOn, roomAround, tensOf, tokensOn } from "./places";
import type { DROP, MOVE, PUSH } from "./script";
import { canAct, cardUnder, isGone, onBoard } from "./standing";

type Chip = Values<typeof MOVE>["chip"];

export interface Cost {
  tens: number;
  fives: number;
  /** Who gets an attack of opportunity. */
  provokes?: Fighter;
}

/** Whether there is anyone there to punish a careless step. */
function threatens(gameState: GameState, fighter: Fighter | undefined): fighter is Fighter {
  if (!fighter || !canAct(gameState, fighter) || !hasOpportunity(fighter.creature)) return false;
  return weaponOf(fighter.creature, "", { melee: true }) !== undefined;
}

/** Breaking contact: the 5 ft chip is safe, and is kept back when a 10 ft chip would be just as safe. */
function partingCost(creature: Creature, danger: Fighter | undefined, chip: Chip): Cost {
  const { tens, fives } = lineActor.of(creature);
  const five = chip === "five" || (chip === "auto" && fives > 0 && (danger !== undefined || tens === 0));
  return five ? { tens: 0, fives: 1 } : { tens: 1, fives: 0, provokes: danger };
}

/** What it costs to put a creature's token on a card or, without one, to take it home. */
export function moveCost(gameState: GameState, creature: Creature, engaging: boolean, chip: Chip): Cost {
  const from = cardUnder(gameState, creature);
  const { atReach, fives } = lineActor.of(creature);
  const danger = !atReach && threatens(gameState, from) ? from : undefined;
  if (!engaging) return partingCost(creature, danger, chip);
  const careful = danger !== undefined && (chip === "five" || (chip === "auto" && fives > 0));
  return careful ? { tens: 1, fives: 1 } : { tens: 1, fives: 0, provokes: danger };
}

export function pushCost(gameState: GameState, creature: Creature, token: Fighter, chip: Chip): Cost {
  return partingCost(creature, threatens(gameState, token) ? token : undefined, chip);
}

/** Why a creature cannot pay for a move now, if it cannot. */
export function obstacle(gameState: GameState, creature: Creature, cost: Cost): Phrase | null {
  const { name } = creature;
  const self = fighterOf(gameState, creature);
  const { tens, fives } = lineActor.of(creature);
  if (!self || !canAct(gameState, self)) return t("line.refusal.cannotAct", { name });
  if (gameState.fight()?.current?.id !== self.id) return t("line.refusal.notYourTurn", { name });
  return tens < cost.tens || fives < cost.fives ? t("line.refusal.noChips", { name }) : null;
}

/** Offers a foe its attack of opportunity. */
function opening(gameState: GameState, actor: Creature, { creature: foe, hidden }: Fighter): Entry {
  const args = { opportunity: true, targets: [actor.uuid], round: presentRound(gameState) };
  return {
    lines: [{ text: t("line.provokes", { name: foe.name }), tone: "bad", only: hidden ? "gm" : "all" }],
    buttons: [
      {
        label: t("line.takeOpportunity"),
        hint: foe.name,
        action: "kim.attack",
        args,
        actor: foe.uuid,
        once: `opportunity.${foe.uuid}`,
      },
    ],
  };
}

function paying({ gameState, actor }: ActorContext, cost: Cost, free: boolean): Entry {
  if (free) return gameState.isGM ? { lines: [{ text: t("line.overruled") }] } : refuse("line.refusal.gmOnly");
  const reason = obstacle(gameState, actor, cost);
  if (reason) refuse(reason.key, reason.data);
  const changes = [spendChips.on(actor, { tens: cost.tens, fives: cost.fives })];
  return joinEntries([{ changes }, cost.provokes && opening(gameState, actor, cost.provokes)]);
}

function moveCard(title: Text, involved: (Fighter | undefined)[], entries: Entry[]): ChatCard {
  const secret = involved.some((fighter) => fighter?.hidden);
  return { title, rule: page("line/moving"), ...joinEntries(entries), ...(secret && { only: "gm" }) };
}

export function needBoard(gameState: GameState, creature: Creature): Fighter {
  const self = onBoard(gameState) ? fighterOf(gameState, creature) : undefined;
  return self ?? refuse("line.refusal.notOnLine", { name: creature.name });
}

async function chosenChip(context: ActorContext, chip: Chip): Promise<Chip> {
  if (!context.wantsOptions) return chip;
  const options = (["auto", "ten", "five"] as const).map((value) => ({ value, label: t(`line.choice.chip.${value}`) }));
  const fields = { chip: s.pick(options, chip, { label: t("line.field.chip") }) };
  return (await context.ask({ title: t("line.name"), fields })).chip;
}

/** Puts the actor's token on a card, or takes it home. */
export async function moveToken(context: ActorContext, args: Values<typeof MOVE>): Promise<ChatCard> {
  const { gameState, actor } = context;
  const self = needBoard(gameState, actor);
  const from = cardUnder(gameState, actor);
  const to = args.to && args.to !== actor.uuid ? fighterOf(gameState, { uuid: args.to }) : null;
  if (to === undefined || (to && (isGone(gameState, to) || (to.hidden && !gameState.isGM))))
    refuse("line.refusal.noCard");
  if (to?.id === from?.id) refuse("line.refusal.alreadyThere", { name: actor.name });

  const cost = moveCost(gameState, actor, to !== null, await chosenChip(context, args.chip));
  const paid = paying(context, cost, args.free);
  if (!to) return moveCard(t("line.withdraws"), [self], [paid, { changes: [placeToken.on(actor)] }]);

  const weapon = weaponOf(actor, args.item, { melee: true });
  const atReach = weapon ? kimWeapon.of(weapon).reach : false;
  const { name, uuid } = to.creature;
  const most = roomAround(to.creature, actor);
  const crowded = tokensOn(gameState, to.creature).filter(({ hidden }) => !hidden).length >= most;
  const arrival: Entry = {
    changes: [placeToken.on(actor, { on: uuid, atReach })],
    lines: crowded ? [{ text: t("line.crowded", { name, most }), tone: "mixed" }] : [],
  };
  return moveCard(t(atReach ? "line.engagesAtReach" : "line.engages", { name }), [self, to], [paid, arrival]);
}

/** Sends someone else's token off the actor's card. */
export async function pushToken(context: ActorContext, args: Values<typeof PUSH>): Promise<ChatCard> {
  const { gameState, actor } = context;
  const self = needBoard(gameState, actor);
  const token = fighterOf(gameState, { uuid: args.token });
  if (!token || !isOn(gameState, token.creature, actor)) refuse("line.refusal.notOnYou", { name: actor.name });
  const paid = paying(context, pushCost(gameState, actor, token, await chosenChip(context, args.chip)), args.free);
  const changes = [shiftToken.on(token.creature, { from: actor.uuid })];
  return moveCard(t("line.breaksAway", { name: token.creature.name }), [self, token], [paid, { changes }]);
}

/** The whole set of 10 ft chips buys a move action or, with the standard action, a full one. */
export function buyAction(context: ActorContext, { full }: { full: boolean }): ChatCard {
  const self = needBoard(context.gameState, context.actor);
  const tens = Math.max(1, tensOf(context.gameState, context.actor));
  if (lineActor.of(context.actor).tens < tens) refuse("line.refusal.needsAll", { name: context.actor.name });
  return moveCard(
    t(full ? "line.fullAction" : "line.moveAction"),
    [self],
    [paying(context, { tens, fives: 0 }, false)],
  );
}

/** The foes in melee with a creature who could punish it for dropping its guard. One that it holds at reach cannot. */
export function foesUpon(gameState: GameState, { creature, side }: Fighter): Fighter[] {
  const under = lineActor.of(creature).atReach ? undefined : cardUnder(gameState, creature);
  const near = [...tokensOn(gameState, creature), under].filter((each) => threatens(gameState, each));
  return near.filter((each, index) => each.side !== side && near.findIndex(({ id }) => id === each.id) === index);
}

/** Takes off the chip of one who was knocked down. On the Line it is a move action, and provokes. */
export function standUp(context: ActorContext): ChatCard {
  const { gameState, actor } = context;
  const changes = endingOf(actor, "prone");
  if (changes.length === 0) refuse("line.refusal.notProne", { name: actor.name });
  if (!onBoard(gameState, actor)) return moveCard(t("line.standsUp"), [], [{ changes }]);
  const self = needBoard(gameState, actor);
  const openings = foesUpon(gameState, self).map((foe) => opening(gameState, actor, foe));
  return moveCard(t("line.standsUp"), [self], [buyAction(context, { full: false }), { changes }, ...openings]);
}

/** A token dropped on a card: its owner moves it, or else the owner of the card that it was on shakes it off. */
export async function dropToken(context: Context, { token, to, item, free }: Values<typeof DROP>): Promise<void> {
  const { gameState } = context;
  const creature = gameState.creature(token) ?? refuse("line.refusal.noCard");
  const { on } = lineActor.of(creature);
  if (isOn(gameState, creature, gameState.creature(to) ?? creature)) return;
  const holder = gameState.creature(on);
  const held = holder !== null && isOn(gameState, creature, holder);
  if (!held && to === token) return;
  const holdersTurn = gameState.fight()?.current?.creature.uuid === on;
  if (held && gameState.owns(holder) && !free && (holdersTurn || !gameState.owns(creature))) {
    if (to !== token) refuse("line.refusal.sendHome", { name: creature.name });
    return context.post(await pushToken(actingAs(context, holder), { token, chip: "auto", free }), holder);
  }
  if (!gameState.owns(creature)) refuse("line.refusal.notYours", { name: creature.name });
  const own = creature.items.some(({ id }) => id === item) ? item : "";
  const card = await moveToken(actingAs(context, creature), { to, item: own, chip: "auto", free });
  // The card that was picked before would otherwise stay the target, in place of the one just engaged.
  context.host.targetForTurn("");
  context.window?.set({ picked: "" });
  return context.post(card, creature);
}
