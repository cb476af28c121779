import type { ActorContext, Context } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { itemsOf, type Creature, type Item } from "../../engine/creature";
import { readCall } from "../../engine/dice/checks";
import { identifierFor } from "../../engine/library";
import { s, type Field } from "../../engine/schema";
import { selectedOrTargets } from "../../engine/targets";
import { refuse, t, type Text } from "../../engine/text";
import { rollForEach } from "../../mechanics/group-rolls";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { abilitiesOf, STRENGTH } from "./abilities";
import { spelledOut } from "./exchange/landing";
import { foeOf } from "./exchange/turn";
import { abilityData } from "./model";
import { skillTest } from "./modifiers";
import { rankName, tablesOf } from "./ranks";
import { verdictOf } from "./roll-under";
import { contest, rollTest } from "./test";

interface Skill {
  value: string;
  label: Text;
  img?: string;
}

function skillOf({ id, name, img, system }: Item): Skill {
  return { value: system.identifier || id, label: name, img };
}

/** The creature's own skills, a feat of Strength, and every other skill in the compendiums and the world. */
async function knownSkills({ actor, host }: ActorContext): Promise<Skill[]> {
  const listed = (await host.items("ability")).filter((item) => abilityData.of(item).kind === "skill");
  const all = [
    ...abilitiesOf(actor, "skill").map(skillOf),
    { value: STRENGTH, label: t("blackbox.skills.strength") },
    ...listed.map(skillOf),
  ];
  return all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index);
}

function choosing(skills: Skill[], label: Text, initial?: string): Field<string> {
  return s.pick(skills, initial, { label });
}

function find(skills: Skill[], wanted: string): Skill {
  const isNamed = ({ value, label }: Skill): boolean =>
    [value, label].some((each) => typeof each === "string" && identifierFor(each) === identifierFor(wanted));
  return (
    skills.find(({ value }) => value === wanted) ??
    skills.find(isNamed) ??
    refuse("blackbox.refusal.noSkill", { skill: wanted })
  );
}

interface Call {
  skill: string;
  modifier: number;
}

/** A journal's button may end in a modifier, as "stealth -2" does. So may a skill's own identifier. */
function readSkill(skills: Skill[], call: Call): Call {
  if (skills.some(({ value }) => value === call.skill)) return call;
  const { words, modifier } = readCall(call.skill, call.modifier);
  return { skill: words, modifier };
}

export async function rollSkill(context: ActorContext, given: Call): Promise<ChatCard> {
  const { actor, gameState, dice } = context;
  const tables = tablesOf(gameState);
  const skills = await knownSkills(context);
  const orders = readSkill(skills, given);
  const title = t("blackbox.skills.test");
  const fields = { skill: choosing(skills, t("blackbox.choice.kind.skill")) };
  const skill = find(
    skills,
    orders.skill || (await context.ask({ title, intro: t("blackbox.skills.untrained"), fields })).skill,
  );
  const usual = skillTest(actor, skill.value, tables);
  const options = {
    modifier: s.modifier(orders.modifier, { label: t("blackbox.modifier.other") }),
    perfect: s.int(usual.perfect, { min: 0, max: 19, label: t("blackbox.skills.perfectUpTo") }),
    fumble: s.int(usual.fumble, { min: 2, max: 21, label: t("blackbox.skills.fumbleFrom") }),
  };
  const { modifier, ...ranges } = context.wantsOptions
    ? await context.ask({ title, fields: options })
    : { modifier: orders.modifier };
  const test = { ...skillTest(actor, skill.value, tables, modifier), ...ranges };
  const outcome = await rollTest(dice, test, skill.label);
  const isSpecial = outcome.result === "perfect" || outcome.result === "fumble";
  return {
    title: skill.label,
    subtitle: rankName(test.rank),
    img: skill.img,
    rule: "blackbox-rules/tests/skill-tests",
    verdict: verdictOf(outcome),
    lines: [
      ...spelledOut(t("blackbox.skills.target"), test, actor),
      ...(isSpecial ? [{ text: t("blackbox.skills.special") }] : []),
    ],
  };
}

/** A skill that was typed in has no identifier, so each creature's own is known by its name. */
function typedSkill(creature: Creature, label: Text): Item | undefined {
  return abilitiesOf(creature, "skill").find(({ name, system }) => !system.identifier && name === label);
}

/** One card for the selected tokens or else the targets. */
export async function rollForAll(context: Context, orders: Call): Promise<ChatCard> {
  const { gameState, dice } = context;
  const creatures = selectedOrTargets(context);
  const actor = creatures.find((each) => typedSkill(each, orders.skill)) ?? creatures[0] ?? refuse("refusal.noTarget");
  const skills = await knownSkills({ ...context, actor });
  const skill = typedSkill(actor, orders.skill)?.id ?? orders.skill;
  const fields = {
    skill: choosing(skills, t("blackbox.choice.kind.skill"), skill),
    modifier: s.modifier(orders.modifier, { label: t("blackbox.modifier.other") }),
  };
  const chosen = context.wantsOptions
    ? await context.ask({ title: t("blackbox.skills.test"), fields })
    : { ...orders, skill };
  const { value, label, img } = find(skills, chosen.skill);
  const { lines, only } = await rollForEach(gameState, creatures, "blackbox.skills.result", async (creature) => {
    const test = skillTest(creature, typedSkill(creature, label)?.id ?? value, tablesOf(gameState), chosen.modifier);
    return verdictOf(await rollTest(dice, test, label, { by: creature.uuid }));
  });
  return { title: label, img, rule: "blackbox-rules/tests/skill-tests", lines, only };
}

export async function compete(context: ActorContext, orders: { skill: string; against: string }): Promise<ChatCard> {
  const { actor, gameState, dice } = context;
  const foe = foeOf(context) ?? refuse("blackbox.refusal.noFoe");
  const tables = tablesOf(gameState);
  const skills = await knownSkills(context);
  const own = find(skills, orders.skill);
  const title = t("blackbox.skills.contest", { skill: own.label });
  const fields = { against: choosing(skills, t("blackbox.skills.opposedBy", { name: foe.name }), own.value) };
  const other = find(skills, orders.against || (await context.ask({ title, fields })).against);

  const [test, opposing] = [skillTest(actor, own.value, tables), skillTest(foe, other.value, tables)];
  const attempt = await rollTest(dice, test, own.label);
  const resistance = await rollTest(dice, opposing, other.label, { by: foe.uuid });
  const { hit, riposte } = contest(attempt, resistance);
  const isMoot = !attempt.made && !resistance.made;
  return {
    title,
    subtitle: t("blackbox.exchange.against", { name: foe.name }),
    img: own.img,
    rule: "blackbox-rules/tests/contests",
    verdict: isMoot
      ? { text: t("blackbox.skills.moot"), tone: "mixed" }
      : { text: t("blackbox.skills.wins", { name: (hit ? actor : foe).name }), tone: hit ? "good" : "bad" },
    lines: [
      ...spelledOut(own.label, test, actor),
      ...spelledOut(other.label, opposing, foe),
      ...(riposte ? [{ text: t("blackbox.skills.freeAction", { name: foe.name }) }] : []),
    ],
  };
}

/** The game has no costs or limits, so making a character is picking from lists. */
export async function addFromList(
  context: ActorContext,
  kind: "skill" | "trait" | "disadvantage" | "weapon" | "armor",
): Promise<void> {
  const { actor, host } = context;
  const keyOf = ({ name, system }: Item): string => system.identifier || name;
  const owned = new Set(itemsOf(actor, "ability").map(keyOf));
  const isNew = (item: Item): boolean => abilityData.of(item).kind === kind && !owned.has(keyOf(item));
  const listed =
    kind === "weapon" || kind === "armor" ? await host.items(kind) : (await host.items("ability")).filter(isNew);
  if (listed.length === 0) refuse("blackbox.refusal.nothingLeft");
  const title = t(`blackbox.list.${kind}`);
  const item = s.pick(optionsByUuid(listed), undefined, { label: title });
  const answer = await context.ask({ title, fields: { item }, confirm: t("blackbox.list.add") });
  await host.addItems(actor, [{ from: answer.item }]);
}
