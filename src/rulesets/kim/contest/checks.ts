import type { ActorContext, Context } from "../../../engine/action";
import type { Change } from "../../../engine/change";
import type { ChatCard } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import { readCall } from "../../../engine/dice/checks";
import { fighterOf } from "../../../engine/game-state";
import { sameKeyword, scoreKey } from "../../../engine/keywords";
import { part, totalOf, type Part } from "../../../engine/parts";
import { s, type Values } from "../../../engine/schema";
import { besides } from "../../../engine/targets";
import { refuse, t, type Text } from "../../../engine/text";
import { partsFor } from "../../../mechanics/bonuses/numbers";
import { beginLasting } from "../../../mechanics/conditions/lasting";
import type { CHECK, SHOVE } from "../actions";
import { shiftToken } from "../line/changes";
import { needBoard } from "../line/moves";
import { cardUnder } from "../line/standing";
import { kimAbility } from "../model";
import { ABILITIES } from "../rules/abilities";
import { POOLS } from "../rules/points";
import { allSkills, skillBonus } from "../skills";
import { abilityPart, modsOf, page, situationPart, sizeStep } from "../stats";
import { advance, PLAIN, SUCCESS } from "./stakes";
import { bareDc, rollSide, type Heading } from "./war";

interface Test {
  key: string;
  label: Text;
  parts: Part[];
  opposedBy: string;
}

/** Every ability and skill that a creature can be tested on. */
async function testsOf({ host, gameState }: Context, creature: Creature): Promise<Test[]> {
  const abilities = ABILITIES.map((key) => ({
    key,
    label: t(`kim.field.${key}`),
    parts: [abilityPart(creature, key), situationPart(creature)],
    opposedBy: "",
  }));
  const skills = (await allSkills(host, creature)).map((skill) => ({
    key: skill.system.identifier || skill.id,
    label: skill.name,
    parts: skillBonus(gameState, creature, skill).parts,
    opposedBy: kimAbility.of(skill).opposedBy,
  }));
  return [...abilities, ...skills];
}

function named(tests: Test[], key: string): Test {
  return (
    tests.find((test) => test.key === key) ??
    tests.find((test) => sameKeyword(test.key, scoreKey(key))) ??
    refuse("kim.refusal.noSkill", { skill: key })
  );
}

/** Both roll, and both may spend from either pool. A tie goes to the higher bonus, and then to the one who resists. */
async function oppose(
  context: ActorContext,
  heading: Heading,
  own: Test,
  foe: Creature,
  theirs: Test,
  ifWon: Change[] = [],
): Promise<ChatCard> {
  const pools = [...POOLS];
  const { side: roller } = await rollSide(context, context.actor, { ...own, pools });
  const { side: against } = await rollSide(context, foe, { ...theirs, pools });
  const wins = ({ name }: Creature): Text => t("kim.check.wins", { name });
  return advance(context, PLAIN, {
    heading: { ...heading, subtitle: t("kim.attack.against", { name: foe.name }) },
    notes: [],
    roller,
    against,
    losesTies: totalOf(own.parts) <= totalOf(theirs.parts),
    stake: { kind: "plain", won: wins(context.actor), lost: wins(foe), ifWon },
  });
}

export const dcField = (dc: number | null): ReturnType<typeof s.int> =>
  s.int(dc ?? 0, { min: 0, max: 999, label: t("kim.dc"), hint: t("kim.check.dcHint") });
export const modifierField = (value: number): ReturnType<typeof s.int> =>
  s.modifier(value, { label: t("kim.attack.modifier") });

/** A skill or ability check: against a DC, against the target's own roll, or open. */
export async function check(context: ActorContext, given: Values<typeof CHECK>): Promise<ChatCard> {
  const { actor, targets, wantsOptions } = context;
  const tests = await testsOf(context, actor);
  const foe = besides(actor, targets)[0];
  const item = actor.items.find(({ id }) => id === given.item);
  // An inline button writes the DC or a modifier after the skill: "climb 15", "climb -2".
  const isKey = tests.some(({ key }) => key === given.skill);
  const { words, modifier } = isKey ? { ...given, words: given.skill } : readCall(given.skill, given.modifier);
  const [, written = "", dc] = /^(.*?)(?: +(?:dc *)?(\d{1,3}))?$/i.exec(words) ?? [];
  let args = {
    ...given,
    modifier,
    dc: given.dc ?? Number(dc ?? 0),
    skill: item ? item.system.identifier || item.id : written,
  };
  if (item && kimAbility.of(item).kind !== "skill") {
    return { title: item.name, img: item.img, lines: [{ text: "", link: { uuid: item.uuid, label: item.name } }] };
  }
  if (wantsOptions || !args.skill) {
    const options = tests.map(({ key, label }) => ({ value: key, label }));
    const opposed = [{ value: "", label: t("kim.check.usual") }, ...options];
    const fields = {
      skill: s.pick(options, args.skill || undefined, { label: t("kim.check.title") }),
      dc: dcField(args.dc),
      modifier: modifierField(args.modifier),
      opposedBy: s.pick(opposed, args.opposedBy, { label: t("kim.field.opposedBy"), hint: t("kim.check.opposedHint") }),
    };
    args = { ...args, ...(await context.ask({ title: t("kim.check.title"), fields })) };
  }

  const test = named(tests, args.skill);
  const own = { ...test, parts: [...test.parts, part(t("kim.part.modifier"), args.modifier)] };
  const heading = { title: own.label, rule: page("characters/skills") };
  if (args.opposedBy && !foe) refuse("refusal.noTarget");
  const resisted = args.opposedBy || (args.dc ? "" : own.opposedBy);
  if (foe && resisted) return oppose(context, heading, own, foe, named(await testsOf(context, foe), resisted));

  const { side: roller } = await rollSide(context, actor, own);
  const against = args.dc ? bareDc(args.dc) : null;
  // A DC that a creature sets, such as that of its lock or its knot, is one that it may raise with Block.
  if (against && foe) Object.assign(against, { uuid: foe.uuid, pools: ["block"] });
  return advance(context, PLAIN, { heading, notes: [], roller, against, stake: { kind: "plain", ...SUCCESS } });
}

/**
 * A trip or bull rush: Strength against Strength, with size and a dwarf's sure footing.
 * A trip may be resisted with Dexterity instead, and leaves the loser Prone.
 */
export async function shove(context: ActorContext, { to }: Values<typeof SHOVE>): Promise<ChatCard> {
  const { gameState, actor, targets } = context;
  const foe = besides(actor, targets)[0] ?? cardUnder(gameState, actor)?.creature ?? refuse("refusal.noTarget");
  const effort = (creature: Creature, key: "str" | "dex", footing: Part[]): Test => ({
    key,
    label: t(`kim.field.${key}`),
    parts: [
      abilityPart(creature, key),
      part(t("kim.part.size"), 4 * sizeStep(creature)),
      ...footing,
      situationPart(creature),
    ],
    opposedBy: "",
  });
  const { str, dex } = modsOf(foe);
  const resisting = effort(
    foe,
    to === "trip" && dex > str ? "dex" : "str",
    partsFor(gameState, foe, "stability", { foe: actor }),
  );
  const heading = { title: t(`kim.check.${to || "shove"}`), rule: page("combat/attacks") };
  const prone = beginLasting.on(foe, { id: "prone", phrase: "kim.condition.prone", condition: "prone", ends: "fight" });
  return oppose(context, heading, effort(actor, "str", []), foe, resisting, to === "trip" ? [prone] : []);
}

/** Intimidate draws an enemy's token from an ally's card to the actor's own. */
export async function goad(context: ActorContext): Promise<ChatCard> {
  const { gameState, actor, targets } = context;
  const { side } = needBoard(gameState, actor);
  const foe = targets[0] ?? refuse("refusal.noTarget");
  const ally = cardUnder(gameState, foe);
  if (ally?.side !== side || ally.creature.uuid === actor.uuid || fighterOf(gameState, foe)?.side === side) {
    refuse("line.refusal.noGoad", { name: foe.name });
  }
  const { side: roller } = await rollSide(context, actor, named(await testsOf(context, actor), "intimidate"));
  const parts = [part(t("kim.part.base"), 10), abilityPart(foe, "int")];
  return advance(context, PLAIN, {
    heading: { title: t("line.goadName", { name: foe.name }), rule: page("line/tricks") },
    notes: [],
    roller,
    against: { uuid: foe.uuid, label: t("kim.dc"), parts, pools: ["block"], secret: foe.type === "monster" },
    stake: {
      kind: "plain",
      won: t("line.goaded", { name: foe.name, actor: actor.name }),
      lost: t("line.notGoaded"),
      ifWon: [shiftToken.on(foe, { from: ally.creature.uuid, to: actor.uuid })],
    },
  });
}
