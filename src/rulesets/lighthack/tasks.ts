import type { ActorContext, Context } from "../../engine/action";
import type { ChatCard, Line } from "../../engine/chat-card";
import { askModifier, goodOrBad, readCall } from "../../engine/dice/checks";
import { isFighting } from "../../engine/game-state";
import { icon } from "../../engine/ids";
import type { Part } from "../../engine/parts";
import { refuse, t, type Text } from "../../engine/text";
import { confirmDeed } from "../../mechanics/hit-points/fallen";
import { isDown } from "./death";
import { noteDeed } from "./deeds";
import { deedData, SCORES } from "./model";
import { verdictOf } from "./roll-kinds";
import { rollCheck, RULE, scoreNamed } from "./rolls";

function situational(context: Context, title: Text, given: number): Promise<Part[]> {
  return askModifier(context, { title, label: t("lighthack.situational") }, given);
}

export async function check(context: ActorContext, args: { attribute: string; modifier: number }): Promise<ChatCard> {
  const { words, modifier } = readCall(args.attribute, args.modifier);
  const score =
    scoreNamed(words) ?? refuse("refusal.choice", { field: t("lighthack.roll.attribute"), choices: [...SCORES] });
  const title = t("lighthack.roll.checkOf", { score: t(`lighthack.field.${score}`) });
  const made = await rollCheck(context, context.actor, score, await situational(context, title, modifier));
  return { title, verdict: verdictOf(made), rule: RULE };
}

/** Rough ground, passing a foe, or any path but a straight one. */
export async function difficultMove(context: ActorContext, { modifier }: { modifier: number }): Promise<ChatCard> {
  const { actor, gameState } = context;
  const title = t("lighthack.move.title");
  const parts = await situational(context, title, modifier);
  // Someone at 0 hit points may still crawl.
  await confirmDeed({ deed: !isDown(actor, gameState) }, actor, context);
  const made = await rollCheck(context, actor, "dex", parts);
  const { moved, acted } = deedData.of(actor);
  const lines: Line[] = made ? [] : [{ text: t("lighthack.move.stumble") }];
  if (isDown(actor, gameState)) lines.push({ text: t("lighthack.attack.down", { name: actor.name }), tone: "mixed" });
  if (isFighting(actor, gameState) && moved + acted > 0) lines.push({ text: t("lighthack.move.late"), tone: "mixed" });
  return {
    title,
    img: icon("sprint"),
    verdict: goodOrBad(made, t("lighthack.move.made"), t("lighthack.move.failed")),
    lines,
    changes: noteDeed(context, "moved"),
    rule: "lighthack-rules/fighting/movement",
  };
}
