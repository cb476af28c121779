import type { ActorContext } from "../../../engine/action";
import type { ChatCard } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import { isFighting } from "../../../engine/game-state";
import { icon } from "../../../engine/ids";
import { besides } from "../../../engine/targets";
import { refuse, t } from "../../../engine/text";
import { AGILITY, has, rankIn } from "../abilities";
import { takeTurn } from "../changes";
import { actorData } from "../model";
import { bodyParts, named } from "../modifiers";
import { tablesOf } from "../ranks";
import { verdictOf } from "../roll-under";
import { rollTest, testOf } from "../test";
import { hasLostTurn, isDown } from "../wounds";
import { armsOf } from "./arms";
import { spelledOut } from "./landing";

const RULE = "blackbox-rules/combat/manoeuvres";

/** The one creature targeted, if there is one. */
export function foeOf({ actor, targets }: ActorContext): Creature | null {
  const others = besides(actor, targets);
  if (others.length > 1) refuse("blackbox.refusal.oneFoe");
  return others[0] ?? null;
}

/** The rules give no turn to one who has just been hurt, but the GM may. One who is down has been asked already. */
export async function confirmTurn(context: ActorContext, isFree = false): Promise<void> {
  const { actor } = context;
  if (isDown(actor) || isFree || !hasLostTurn(actor)) return;
  const intro = t("blackbox.turn.isLost", { name: actor.name });
  await context.ask({ title: t("blackbox.turn.lost"), intro, fields: {}, confirm: t("blackbox.turn.anyway") });
}

export async function defend(context: ActorContext): Promise<ChatCard> {
  const { actor, gameState } = context;
  await confirmTurn(context);
  return {
    title: t("blackbox.modifier.defend"),
    img: icon("shield"),
    rule: RULE,
    lines: [{ text: t("blackbox.does.defend") }],
    changes: [takeTurn.on(actor, { stance: "defend", counts: isFighting(actor, gameState) })],
  };
}

export async function roundHouse(context: ActorContext): Promise<ChatCard> {
  const { actor, gameState } = context;
  if (has(actor, "weak")) refuse("blackbox.refusal.tooWeak", { name: actor.name });
  const arm = armsOf(actor, tablesOf(gameState)).find(({ heavy }) => heavy) ?? refuse("blackbox.refusal.notHeavy");
  await confirmTurn(context);
  return {
    title: t("blackbox.modifier.roundHouse"),
    img: arm.img,
    rule: RULE,
    lines: [{ text: t("blackbox.does.roundHouse") }],
    changes: [takeTurn.on(actor, { stance: "roundHouse", counts: isFighting(actor, gameState) })],
  };
}

export async function acrobatics(context: ActorContext): Promise<ChatCard> {
  const { actor, gameState, dice } = context;
  const foe = foeOf(context) ?? refuse("blackbox.refusal.noFoe");
  await confirmTurn(context);
  const tables = tablesOf(gameState);
  const parts = [
    ...bodyParts(actor, tables),
    ...tables.bonuses(actor, "skill", { tags: [AGILITY] }),
    named("other", actorData.of(actor).other),
  ];
  const test = testOf(rankIn(actor, AGILITY, tables), parts, tables);
  const outcome = await rollTest(dice, test, t("blackbox.agility"));
  const names = { name: actor.name, foe: foe.name };
  const left = outcome.made ? { evades: foe.uuid } : { stance: "wideOpen" as const };
  return {
    title: t("blackbox.modifier.acrobatics"),
    subtitle: t("blackbox.exchange.against", { name: foe.name }),
    img: icon("acrobatic"),
    rule: RULE,
    verdict: verdictOf(outcome),
    lines: [
      { text: t(outcome.made ? "blackbox.turn.evades" : "blackbox.turn.stumbles", names) },
      ...spelledOut(t("blackbox.agility"), test, actor),
    ],
    changes: [takeTurn.on(actor, { ...left, counts: isFighting(actor, gameState) })],
  };
}
