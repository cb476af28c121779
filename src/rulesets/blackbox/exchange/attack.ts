import type { ActorContext } from "../../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import type { Verdict } from "../../../engine/dice";
import { isFighting, type GameState } from "../../../engine/game-state";
import { s } from "../../../engine/schema";
import { Refusal, refuse, t, type Text } from "../../../engine/text";
import { checkReach, usualReach } from "../../../mechanics/map/reach";
import { closeOpening, takeTurn } from "../changes";
import { actorData, type Manoeuvre } from "../model";
import { tablesOf } from "../ranks";
import { isAlmost, verdictOf } from "../roll-under";
import { contest, rollTest, type Outcome } from "../test";
import { hasLostTurn, isDown } from "../wounds";
import { momentFor } from "./answer";
import { answerTo, armsOf, guardOf, type Arm } from "./arms";
import { impactOf } from "./harm";
import { land, spelledOut, type Landing } from "./landing";
import { attackTest, declare, defenceOf, objection, withRange, type Blow, type Defence } from "./plan";
import { offerStray } from "./stray";
import { confirmTurn, foeOf } from "./turn";

export interface AttackOrders {
  item: string;
  manoeuvre: Manoeuvre | "";
  /** "riposte" and "counter" answer an attack. "free" is unopposed by the GM's leave. */
  as: "attack" | "counter" | "riposte" | "free";
}

const RULE = "blackbox-rules/combat/exchange";

function armFor({ actor, gameState }: ActorContext, item: string): Arm {
  const tables = tablesOf(gameState);
  if (!item) return guardOf(actor, tables);
  return (
    armsOf(actor, tables, true).find(({ id }) => id === item) ??
    refuse("blackbox.refusal.noWeapon", { name: actor.name })
  );
}

async function askOptions(context: ActorContext, orders: AttackOrders): Promise<AttackOrders> {
  const { manoeuvre } = actorData.of(context.actor);
  const answer = await context.ask({
    title: t("blackbox.exchange.attack"),
    fields: {
      manoeuvre: {
        ...actorData.shape.manoeuvre,
        initial: manoeuvre,
        label: t("blackbox.field.manoeuvre"),
      } as typeof actorData.shape.manoeuvre,
      free: s.bool(false, { label: t("blackbox.exchange.free"), hint: t("blackbox.exchange.freeHint") }),
    },
  });
  return { ...orders, manoeuvre: answer.manoeuvre, as: answer.free ? "free" : orders.as };
}

function missed(attack: Outcome, defence: Defence | null): Verdict {
  if (attack.made && defence) return { text: t(`blackbox.stopped.${defence.how}`), tone: "bad" };
  return verdictOf(attack);
}

/** The defender's turn, as a button whose attack folds into this card. */
function answer(blow: Blow, foe: Creature, arm: Arm, as: "riposte" | "counter", gameState: GameState): Entry {
  const label = t(as === "riposte" ? "blackbox.exchange.riposteWith" : "blackbox.exchange.strikeBack", {
    weapon: arm.name,
  });
  const { uuid } = blow.attacker;
  const args = { item: arm.id, as, targets: [uuid], offer: { foe: uuid, moment: momentFor(foe, gameState) } };
  return {
    lines: as === "riposte" ? [{ text: t("blackbox.exchange.earnsRiposte", { name: foe.name }), tone: "mixed" }] : [],
    buttons: [{ label, action: "blackbox.attack", args, actor: foe.uuid, once: "answer" }],
  };
}

function heading({ foe, arm, manoeuvre, riposte }: Blow): Pick<ChatCard, "title" | "subtitle" | "img" | "rule"> {
  const subtitle: Text[] = [
    ...(manoeuvre === "plain" ? [] : [t(`blackbox.modifier.${manoeuvre}`)]),
    ...(foe ? [t("blackbox.exchange.against", { name: foe.name })] : []),
  ];
  return {
    title: riposte ? t("blackbox.exchange.riposteWith", { weapon: arm.name }) : arm.name,
    subtitle,
    img: arm.img,
    rule: RULE,
  };
}

interface Resolved extends Entry {
  verdict: Verdict;
  /** The UUID of the foe who has earned a riposte. */
  openTo?: string;
}

async function resolve(context: ActorContext, blow: Blow, foe: Creature, as: AttackOrders["as"]): Promise<Resolved> {
  const { attacker, arm, tables } = blow;
  const { evades, acted } = actorData.of(foe);
  if (evades === attacker.uuid)
    return { verdict: { text: t("blackbox.stopped.evaded", { name: foe.name }), tone: "bad" } };

  const test = attackTest(blow);
  const defence = as === "free" ? null : defenceOf(foe, tables, blow);
  const how = t(`blackbox.choice.defence.${defence?.how ?? "none"}`);
  const attack = await rollTest(context.dice, test, t("blackbox.exchange.attack"));
  const defended = defence && (await rollTest(context.dice, defence.test, how, { by: foe.uuid }));
  const { hit, riposte } = contest(attack, defended);

  const answered = as !== "attack" || blow.riposte || acted > 0;
  const isDisarm = arm.build !== "missile" && actorData.of(attacker).on.disarm;
  let landing: Landing = { amount: 0, verdict: missed(attack, defence) };
  if (hit && isDisarm) landing.verdict = { text: t("blackbox.exchange.disarmed"), tone: "good" };
  else if (hit) landing = await land(context, impactOf(blow), foe, { perfect: attack.result === "perfect", answered });

  // A riposte earns none in return, so an exchange always ends.
  const reply = isDown(foe) || blow.riposte ? undefined : answerTo(arm, attacker, foe, tables);
  const hasTurn = !answered && landing.amount === 0 && !hasLostTurn(foe);
  return {
    verdict: landing.verdict,
    openTo: reply && riposte ? foe.uuid : undefined,
    ...joinEntries([
      {
        lines: [
          ...spelledOut(t("blackbox.exchange.attack"), test, attacker),
          ...(defence ? spelledOut(how, defence.test, foe) : []),
        ],
      },
      landing,
      arm.build === "missile" && isAlmost(attack) ? offerStray(blow) : null,
      reply && (riposte || hasTurn)
        ? answer(blow, foe, reply, riposte ? "riposte" : "counter", context.gameState)
        : null,
    ]),
  };
}

/** With nobody targeted there is only the roll to hit. */
async function alone({ dice }: ActorContext, blow: Blow): Promise<Resolved> {
  const test = attackTest(blow);
  const what = t("blackbox.exchange.attack");
  const verdict = verdictOf(await rollTest(dice, test, what));
  return { verdict, lines: [...spelledOut(what, test, blow.attacker), { text: t("blackbox.exchange.noFoe") }] };
}

export async function attack(context: ActorContext, given: AttackOrders): Promise<ChatCard> {
  const { actor, gameState } = context;
  const foe = foeOf(context);
  const arm = armFor(context, given.item);
  const { manoeuvre, as } = context.wantsOptions ? await askOptions(context, given) : given;
  const blow = withRange(declare(actor, foe, arm, tablesOf(gameState), manoeuvre || undefined), gameState);
  const problem = objection(blow);
  if (problem) throw new Refusal(problem);
  if (as === "riposte" && !blow.riposte) refuse("blackbox.refusal.noOpening");
  await confirmTurn(context, blow.riposte || as === "free");
  const missile = arm.build === "missile";
  const lines = await checkReach(context, actor, [
    { target: foe, missile, feet: missile ? arm.longest : usualReach(actor) },
  ]);

  const { verdict, openTo, ...entry } = foe ? await resolve(context, blow, foe, as) : await alone(context, blow);
  const stance = blow.manoeuvre === "allOut" || blow.manoeuvre === "cautious" ? blow.manoeuvre : "ready";
  const turn = takeTurn.on(actor, { stance, openTo, counts: isFighting(actor, gameState), attacked: true });
  return {
    ...heading(blow),
    verdict,
    fold: context.source && "append",
    ...joinEntries([
      { lines, changes: [turn, ...(foe && blow.riposte ? [closeOpening.on(foe)] : [])] },
      blow.manoeuvre === "flashy" ? { lines: [{ text: t("blackbox.exchange.flashy"), only: "gm" }] } : null,
      entry,
    ]),
  };
}

/** A hit with no roll to hit, for whatever the GM rules has landed. */
export async function strikeHome(context: ActorContext, item: string): Promise<ChatCard> {
  const foe = foeOf(context) ?? refuse("blackbox.refusal.noFoe");
  const declared = declare(context.actor, foe, armFor(context, item), tablesOf(context.gameState), "plain");
  const blow = { ...declared, riposte: false };
  const { verdict, ...entry } = await land(context, impactOf(blow), foe, { answered: actorData.of(foe).acted > 0 });
  return { ...heading(blow), verdict, fold: context.source && "append", ...joinEntries([entry]) };
}
