import type { ActorContext } from "../../../engine/action";
import type { Change } from "../../../engine/change";
import type { ChatCard, Line } from "../../../engine/chat-card";
import { itemsOf, type Creature, type Item } from "../../../engine/creature";
import { part, sum } from "../../../engine/parts";
import { copy, s } from "../../../engine/schema";
import { refuse, signed, t } from "../../../engine/text";
import { afterChanges } from "../../../engine/writes/foresee";
import { gainItem } from "../../../mechanics/edits";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { optionsByUuid } from "../../../mechanics/inventory/pick-item";
import { rollHitDice, withLevelPowers } from "../../../mechanics/progression/levels";
import { gainPoints, keepSpells, newLevel } from "../changes";
import { kimActor, kimClass, kimRace, kimSettings } from "../model";
import { xpForLevel } from "../rules/experience";
import { BASES } from "../rules/progressions";
import { skillPoints } from "../skills";
import { slotsOf } from "../slots";
import { castingClass, classKey } from "../spells";
import { baseOf, classLevels, eclOf, gainOf, modsOf, page } from "../stats";
import { raceOf } from "../traits";

type Class = Item<"class">;

export function sameAs(wanted: Item): (item: Item) => boolean {
  const { identifier } = wanted.system;
  return (item) => (identifier ? item.system.identifier === identifier : item.name === wanted.name);
}

/** One of some items, by its id, UUID or identifier. */
export async function findListed<T extends Item>(
  { host }: ActorContext,
  items: T[],
  key: string,
  type: T["type"],
): Promise<T> {
  const listed = items.find(({ id, uuid, system }) => [id, uuid, system.identifier].includes(key));
  const found = listed ?? (key.includes(".") ? await host.item(key) : null);
  return found?.type === type ? (found as T) : refuse("kim.refusal.noSuchItem", { item: key });
}

async function chooseClass(context: ActorContext, key: string): Promise<Class> {
  const owned = itemsOf(context.actor, "class");
  const others = (await context.host.items("class")).filter((item) => !owned.some(sameAs(item)));
  const all = [...owned, ...others];
  if (key) return findListed(context, all, key, "class");
  const options = optionsByUuid(all);
  const fields = { uuid: s.pick(options, undefined, { label: t("kim.class") }) };
  return findListed(context, all, (await context.ask({ title: t("kim.level.up"), fields })).uuid, "class");
}

/** The class as the creature will have it. A new one joins the sheet with no levels, on the card that gives its first. */
async function owning({ actor, host }: ActorContext, wanted: Class): Promise<{ item: Class; changes: Change[] }> {
  const owned = itemsOf(actor, "class").find(sameAs(wanted));
  if (owned) return { item: owned, changes: [] };
  const item = await host.newItem({ from: wanted.uuid });
  kimClass.of(item).levels = 0;
  return { item: { ...item, uuid: "" } as Class, changes: [gainItem.on(actor, { item })] };
}

function slotLines(creature: Creature, item: Class): Line[] {
  const slots = slotsOf(creature, item)
    .filter(({ most }) => most.total > 0)
    .map(({ level, most }) => t("kim.level.slotsAt", { level, count: most.total }));
  return slots.length > 0 ? [{ text: t("kim.level.slots", { slots }) }] : [];
}

/** A spell that names no class goes with the highest one. When another overtakes that, it stays where it was. */
function keepingSpells(before: Creature, after: Creature): Change[] {
  const main = castingClass(before);
  return main && main.id !== castingClass(after)?.id ? [keepSpells.on(before, { castAs: classKey(main) })] : [];
}

function gainLines(before: Creature, after: Creature): Line[] {
  const { xp, training } = kimActor.of(before);
  const ecl = eclOf(after);
  const lines: Line[] = [
    {
      text: BASES.map((base) =>
        t("kim.labelled", { label: t(`kim.field.${base}`), value: signed(baseOf(after, base).total) }),
      ),
    },
  ];
  lines.push({ text: t("kim.level.skillPoints", { points: skillPoints(after).total - skillPoints(before).total }) });
  if (ecl === 1 || ecl % 3 === 0) lines.push({ text: t("kim.level.feat") });
  const race = ecl === 1 ? raceOf(after) : undefined;
  const count = race ? kimRace.of(race).extraFeats : 0;
  if (race && count > 0) lines.push({ text: t("kim.level.extraFeats", { race: race.name, count }) });
  if (ecl % 4 === 0) lines.push({ text: t("kim.level.ability") });
  if (before.type === "monster" || classLevels(before) === 0) return lines;
  if (xp < xpForLevel(ecl)) lines.push({ text: t("kim.level.short", { xp: xpForLevel(ecl) - xp }), tone: "mixed" });
  if (training.needed === 0 || training.progress < training.needed) {
    lines.push({ text: t("kim.level.untrained"), tone: "mixed" });
  }
  return lines;
}

/** One more level in a class, old or new. Missing XP or training is noted for the GM, and stops nothing. */
export async function levelUp(context: ActorContext, { item: key }: { item: string }): Promise<ChatCard> {
  const { actor, gameState } = context;
  if (eclOf(actor) >= 99) refuse("kim.refusal.highestLevel");
  if (eclOf(actor) > 0 && isDead(actor, gameState)) refuse("kim.refusal.dead", { name: actor.name });
  return levelIn(context, await chooseClass(context, key), []);
}

/** The card for a level, with whatever must happen `beforehand`, so that one Undo takes it all back. */
export async function levelIn(context: ActorContext, wanted: Class, beforehand: readonly Change[]): Promise<ChatCard> {
  const { item, changes: joining } = await owning(context, wanted);
  const before = afterChanges(context.actor, [...beforehand, ...joining], context.gameState);
  const raised = copy(item);
  const levels = ++kimClass.of(raised).levels;
  const after = { ...before, items: before.items.map((each) => (each.id === item.id ? raised : each)) };

  const { hitDie } = kimClass.of(item);
  const isCharacter = before.type === "character";
  const first = isCharacter && eclOf(before) === 0;
  const rolled = first
    ? hitDie
    : await rollHitDice(context, after, eclOf(after), `1d${hitDie}`, { label: t("kim.field.hitDie") });
  const { con } = modsOf(before);
  const hitPoints = sum([
    part(t("kim.field.hitDie"), rolled),
    part(t("kim.short.con"), con),
    part(t("kim.level.atLeast"), Math.max(0, 1 - rolled - con)),
  ]);
  const hp = hitPoints.total;
  // A character's Constitution is added as a bonus, so that it follows the score. A monster's total is as printed.
  const die = isCharacter ? hp - con : hp;
  const points = { luck: gainOf(after, "luck"), block: gainOf(after, "block") };
  const resets = context.gameState.settings(kimSettings).points !== "accumulate";
  return withLevelPowers(context, context.actor, {
    title: t("kim.level.title", { name: item.name, levels }),
    img: item.img,
    rule: page("characters/progressions"),
    lines: [{ text: t("core.field.hp"), sum: hitPoints }, ...gainLines(before, after), ...slotLines(after, raised)],
    changes: [
      ...beforehand,
      ...joining,
      newLevel.on(before, { item: item.id, levels, ecl: eclOf(after), die, hp, first }),
      ...keepingSpells(before, after),
      ...(isCharacter ? [gainPoints.on(before, { ...points, refreshed: resets })] : []),
    ],
  });
}
