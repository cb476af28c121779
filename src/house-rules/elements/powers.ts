import type { Creature } from "../../engine/creature";
import { uses, type GameState } from "../../engine/game-state";
import { t, type Phrase } from "../../engine/text";
import { focusData } from "../focus/data";
import { hasPool, purseOf } from "../tempo/points";
import { elementData, elementOf, type Power } from "./data";

/** An Element's powers, less those whose price does not exist in this game. Each keeps its number on the item. */
export function powersOf(creature: Creature, gameState: GameState): (Power & { key: string })[] {
  const element = elementOf(creature, gameState);
  return (element ? elementData.of(element).powers : [])
    .map((power, index) => ({ ...power, key: String(index + 1) }))
    .filter(({ cost }) => uses(gameState, cost === "focus" ? "focus" : "tempo"));
}

export function isUnwritten({ effect, text }: Power): boolean {
  return effect === "words" && !text.trim();
}

/** Why a power cannot be used now, if it cannot. */
export function barred(power: Power, creature: Creature, gameState: GameState): Phrase | null {
  const { name } = creature;
  if (isUnwritten(power)) return t("elements.unwritten");
  if (power.cost === "focus") return focusData.of(creature).focused ? null : t("focus.refusal.unfocused", { name });
  const canPay = hasPool(creature, gameState) && purseOf(creature, gameState).count(creature) > 0;
  return canPay ? null : t("elements.refusal.cannotPay", { name });
}
