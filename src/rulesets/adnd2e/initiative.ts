import type { Context } from "../../engine/action";
import type { Line } from "../../engine/chat-card";
import { equippedOf, itemsOf, type Creature, type Item } from "../../engine/creature";
import type { Dice, RollOptions } from "../../engine/dice";
import type { Fight, GameState } from "../../engine/game-state";
import { part, sum, totalOf, type Part } from "../../engine/parts";
import type { InitiativeRoll } from "../../engine/rule-module";
import { t, type Text } from "../../engine/text";
import { partsFor } from "../../mechanics/bonuses/numbers";
import { magicPart } from "../../mechanics/inventory/unidentified";
import { nameOf, scoreOf, sourceOf } from "./character";
import { kindOf, rankName, RANKS, rankWith } from "./mastery";
import { actorData, spellData, weaponData } from "./model";
import { dexterityRow } from "./tables";

const HASTE = 2;
const QUICKNESS = 2;
const HIGH_MASTERY = 3;

/** What a creature means to do: how soon it starts, and how long that takes. Every part is added to the die. */
export interface Timing {
  name: Text;
  reaction: Part[];
  action: Part[];
  first: boolean;
}

/** A weapon that is not in hand may be declared, since it can be drawn. */
export function declarable(creature: Creature): Item[] {
  const weapons = itemsOf(creature, "weapon").filter(({ system }) => system.quantity > 0);
  return [...weapons, ...itemsOf(creature, "spell").filter((item) => spellData.of(item).study === "known")];
}

/** The weapon or spell last used or declared, and before that the first weapon to hand. */
export function declaredItem(creature: Creature): Item | undefined {
  const { action } = actorData.of(creature);
  if (action === "other") return undefined;
  const declared = declarable(creature).find(({ id }) => id === action);
  return declared ?? equippedOf(creature, "weapon")[0];
}

/** Magic and workmanship do not add up: the better counts, and a curse always does. */
export function plusOf(weapon: Item<"weapon">, figure: "hit" | "damage" | "initiative"): Part {
  const { magic } = weapon.system;
  const fine = weaponData.of(weapon).fine[figure];
  return magic >= 0 && fine > magic ? part(nameOf("fine"), fine) : magicPart(t("adnd2e.magicPlus"), weapon);
}

function actionParts(creature: Creature, item: Item | undefined): Part[] {
  const { otherSpeed, fasterCasting } = actorData.of(creature);
  if (!item) return [part(t("adnd2e.initiative.other"), otherSpeed)];
  if (item.type === "spell") {
    return [part(item.name, spellData.of(item).castingTime), part(nameOf("fasterCasting"), -fasterCasting)];
  }
  const weapon = item as Item<"weapon">;
  const plus = plusOf(weapon, "initiative");
  const rank = rankWith(creature, kindOf(weapon));
  return [
    part(weapon.name, weaponData.of(weapon).speed),
    part(plus.label, -plus.value),
    part(rankName(rank), rank >= RANKS.highMaster ? -HIGH_MASTERY : 0),
  ];
}

export function timingOf(gameState: GameState, creature: Creature): Timing {
  const { hasted, actsFirst, adjust } = actorData.of(creature);
  const item = declaredItem(creature);
  const quickness = sourceOf(creature, "quickness");
  return {
    name: item?.name ?? t("adnd2e.initiative.other"),
    reaction: [
      part(nameOf("dex"), -dexterityRow(scoreOf(creature, "balance")).reaction),
      part(nameOf("hasted"), hasted ? -HASTE : 0),
      part(quickness?.name ?? "", quickness ? -QUICKNESS : 0),
      part(t("adnd2e.adjustment"), -adjust.reaction),
      ...partsFor(gameState, creature, "initiative").map((each) => ({ ...each, value: -each.value })),
    ],
    action: actionParts(creature, item),
    first: actsFirst || (item?.type === "weapon" && weaponData.of(item).quick),
  };
}

/** Everything added to the die. No action takes less than 1. */
export function initiativeParts({ reaction, action }: Pick<Timing, "reaction" | "action">): Part[] {
  return sum([...reaction, ...action, part(t("adnd2e.initiative.floor"), Math.max(0, 1 - totalOf(action)))]).parts;
}

export async function rollInitiative(
  dice: Dice,
  timing: Pick<Timing, "reaction" | "action">,
  options: RollOptions = {},
): Promise<number> {
  const { total } = await dice.roll("1d10", { ...options, parts: initiativeParts(timing), final: true });
  return Math.max(1, total);
}

export async function rollForAll({ dice, gameState }: Context, { fighters }: Fight): Promise<InitiativeRoll> {
  const values: Record<string, number> = {};
  const order: { value: number; line: Line }[] = [];
  const notes: Line[] = [];
  for (const { id, creature, initiative: had, defeated } of fighters) {
    if (had !== null || defeated) continue;
    const timing = timingOf(gameState, creature);
    const { name, uuid } = creature;
    const value = timing.first ? 0 : await rollInitiative(dice, timing, { label: t("initiative.title"), by: uuid });
    values[id] = value;
    if (value === 1 && totalOf(initiativeParts(timing)) < 0) notes[0] = { text: t("adnd2e.initiative.atLeast") };
    order.push({ value, line: { text: t("adnd2e.initiative.line", { value, name, action: timing.name }) } });
  }
  if (new Set(Object.values(values)).size < order.length) notes.push({ text: t("adnd2e.initiative.tie") });
  const lines = order.toSorted((a, b) => a.value - b.value).map(({ line }) => line);
  return { values, lines: [...lines, ...notes] };
}
