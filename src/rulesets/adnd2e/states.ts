import type { ActorContext } from "../../engine/action";
import type { Change } from "../../engine/change";
import type { Button, ChatCard, Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { totalOf } from "../../engine/parts";
import { t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { partsFor } from "../../mechanics/bonuses/numbers";
import { hasCondition } from "../../mechanics/conditions/conditions";
import { beginLasting, endingOf, lastingOn } from "../../mechanics/conditions/lasting";
import { incapacity } from "../../mechanics/hit-points/fallen";
import { nameOf } from "./character";
import { actorData, FEARS, type STATES } from "./model";

export function knockedDown(creature: Creature): Change {
  return beginLasting.on(creature, { id: "prone", phrase: "adnd2e.field.prone", condition: "prone" });
}

export function isDown(creature: Creature): boolean {
  return endingOf(creature, "prone").length > 0;
}

/** The source of a creature's fear. One that names none is magical. */
export function fearOf(creature: Creature): (typeof FEARS)[number] | "" {
  const tags = lastingOn(creature).flatMap((entry) => (entry.condition === "afraid" ? entry.tags : []));
  return hasCondition(creature, "afraid") ? (FEARS.findLast((fear) => tags.includes(fear)) ?? "magical") : "";
}

/** A click on the sheet, which switches one state on or off. */
export async function toggleState(
  { actor, host }: ActorContext,
  { state }: { state: (typeof STATES | typeof FEARS)[number] | "prone" },
): Promise<ChatCard | void> {
  const card = { title: t("adnd2e.initiative.title"), quiet: true };
  if (state === "prone") return { ...card, changes: isDown(actor) ? endingOf(actor, state) : [knockedDown(actor)] };
  if (state !== "magical" && state !== "natural" && state !== "phobia")
    return host.edit(actor, { system: { adnd2e: { [state]: !actorData.of(actor)[state] } } });
  const fear = { id: "afraid", phrase: "adnd2e.fleeing", condition: "afraid", tags: ["fear", state] };
  return {
    ...card,
    changes: [...endingOf(actor, "afraid"), ...(fearOf(actor) === state ? [] : [beginLasting.on(actor, fear)])],
  };
}

/** The change in size now at work, in percent. Such bonuses do not stack, so the lesser wait while their time runs. */
export function growthOf(gameState: GameState, creature: Creature): number {
  return totalOf(partsFor(gameState, creature, "sizePercent"));
}

/** As a turn begins: a button for the fallen, and a reminder for the frightened. */
export function reminders({ actor, gameState }: ActorContext): Entry | null {
  const [prone, fear] = [isDown(actor), fearOf(actor)];
  const { name, uuid } = actor;
  if ((!prone && !fear) || incapacity(actor, gameState)) return null;
  const stand: Button = {
    label: t("adnd2e.standUp", { name }),
    action: "adnd2e.standUp",
    actor: uuid,
    once: `stand-${uuid}`,
  };
  return {
    lines: [...(prone ? [{ text: nameOf("prone") }] : []), ...(fear ? [{ text: t("adnd2e.hint.fear") }] : [])],
    buttons: prone ? [stand] : [],
  };
}

export function badges(creature: Creature): Badge[] {
  const { skins, extraArrows } = actorData.of(creature);
  const all: [boolean, Badge][] = [
    [skins > 0, { text: t("adnd2e.skinsLeft", { skins }), secret: creature.type === "monster" }],
    [extraArrows > 0, { text: t("adnd2e.quickdraw.badge", { extraArrows }), tone: "mixed" }],
  ];
  return all.flatMap(([shows, badge]) => (shows ? [badge] : []));
}
