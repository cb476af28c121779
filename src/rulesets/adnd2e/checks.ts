import type { ActorContext, Context } from "../../rules/action";
import type { Card } from "../../rules/card";
import type { Creature } from "../../rules/creature";
import type { Dice, Verdict } from "../../rules/dice";
import { askModifier, goodOrBad, readCall } from "../../rules/dice/checks";
import { rollForEach } from "../../rules/group-rolls";
import { part, sum, type Part } from "../../rules/parts";
import { s } from "../../rules/schema";
import { refuse, t, type Text } from "../../rules/text";
import { usedOnce } from "./changes";
import { checkTarget, nameOf } from "./character";
import { abilityData, actorData, page, SAVES, type Check, type THIEF_SKILLS } from "./model";
import { ownedItem } from "./owned";
import { rollSave, saveAgainst } from "./save";

/** By how much a d20 made an ability check, or null if it failed. A 20 always fails. */
export function margin(die: number, score: number): number | null {
  return die <= score && die < 20 ? score - die : null;
}

/** The lowest roll that is a fumble: 96, and one more for each whole ten above 100, but 100 at most. */
export function fumblesFrom(skill: number): number {
  return Math.min(100, 96 + Math.floor(Math.max(0, skill - 100) / 10));
}

export async function tryThiefSkill(dice: Dice, skill: number): Promise<"success" | "failure" | "fumble"> {
  const { total } = await dice.roll("1d100", { label: t("adnd2e.check.under", { needs: skill }) });
  if (total >= fumblesFrom(skill)) return "fumble";
  return total <= skill ? "success" : "failure";
}

export function verdictOf(made: boolean): Verdict {
  return goodOrBad(made, t("adnd2e.check.success"), t("adnd2e.check.failure"));
}

function situational(context: Context, title: Text, given: number): Promise<Part[]> {
  return askModifier(context, { title, label: t("adnd2e.situational") }, given);
}

export async function passesCheck(dice: Dice, creature: Creature, check: Check, parts: Part[] = []): Promise<boolean> {
  const needs = checkTarget(creature, check, parts).total;
  const { total } = await dice.roll("1d20", { label: t("adnd2e.check.under", { needs }), by: creature.uuid });
  return margin(total, needs) !== null;
}

async function checkCard({ actor, dice }: ActorContext, title: Text, check: Check, parts: Part[]): Promise<Card> {
  return {
    title,
    verdict: verdictOf(await passesCheck(dice, actor, check, parts)),
    lines: parts.length > 0 ? [{ text: nameOf(check), sum: checkTarget(actor, check, parts) }] : [],
    rule: page("characters/abilities"),
  };
}

export async function abilityCheck(context: ActorContext, args: { score: Check; modifier: number }): Promise<Card> {
  const title = nameOf(args.score);
  return checkCard(context, title, args.score, await situational(context, title, args.modifier));
}

/** A proficiency's check, a daily ability's use, or both. */
export async function useAbility(context: ActorContext, args: { item: string; modifier: number }): Promise<Card> {
  const item = ownedItem(context.actor, "ability", args.item);
  const { id, name, img } = item;
  const { check, modifier, perDay, used } = abilityData.of(item);
  if (perDay > 0 && used >= perDay) refuse("adnd2e.refusal.usedUp", { name });
  const changes = perDay > 0 ? [usedOnce.on(context.actor, { item: id, name })] : [];
  if (!check) return { title: name, img, changes };
  const { parts } = sum([part(name, modifier), ...(await situational(context, name, args.modifier))]);
  return { ...(await checkCard(context, name, check, parts)), subtitle: nameOf(check), img, changes };
}

export async function thiefSkill(
  context: ActorContext,
  args: { skill: (typeof THIEF_SKILLS)[number]; modifier: number },
): Promise<Card> {
  const title = nameOf(args.skill);
  const own = part(title, actorData.of(context.actor).thief[args.skill]);
  const skill = sum([own, ...(await situational(context, title, args.modifier))]).total;
  const result = await tryThiefSkill(context.dice, skill);
  return {
    title,
    subtitle: t("adnd2e.check.fumblesFrom", { from: fumblesFrom(skill) }),
    verdict: result === "fumble" ? { text: t("adnd2e.fumble"), tone: "bad" } : verdictOf(result === "success"),
    rule: page("characters/thieving"),
  };
}

interface SaveArgs {
  against: string;
  modifier: number;
}

function savedOrNot(saved: boolean): Verdict {
  return goodOrBad(saved, t("adnd2e.save.made"), t("adnd2e.save.failed"));
}

/** One card for one creature's save, or for many. It asks which save when that is not given. */
export async function saveCard(context: Context, creatures: readonly Creature[], args: SaveArgs): Promise<Card> {
  const first = creatures[0] ?? refuse("refusal.noTarget");
  const given = readCall(args.against, args.modifier);
  const options = SAVES.map((value) => ({ value, label: nameOf(value) }));
  const fields = {
    against: s.pick(options, saveAgainst(given.words), { label: nameOf("saves") }),
    modifier: s.modifier(given.modifier, { label: t("adnd2e.situational") }),
  };
  const asks = context.wantsOptions || !given.words;
  const { against, modifier } = asks
    ? await context.ask({ title: nameOf("saves"), fields })
    : { against: given.words, modifier: given.modifier };
  const request = { tags: [against], parts: sum([part(t("adnd2e.situational"), modifier)]).parts };
  const roll = async (creature: Creature): Promise<Verdict> => savedOrNot(await rollSave(context, creature, request));
  return {
    title: t("adnd2e.save.title", { save: nameOf(saveAgainst(against)) }),
    rule: page("characters/classes"),
    ...(creatures.length > 1
      ? await rollForEach(context.table, creatures, "adnd2e.named", roll)
      : { verdict: await roll(first) }),
  };
}
