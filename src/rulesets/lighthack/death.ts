import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { icon } from "../../engine/ids";
import type { DeathRule, Status } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { vitality } from "../../mechanics/hit-points/hit-points";
import { actorData } from "./model";

export const death: DeathRule = {
  floor: () => 0,
  vitality(creature) {
    if (creature.system.hp.value > 0) return "up";
    return creature.type === "character" && !actorData.of(creature).killed ? "dying" : "dead";
  },
};

export function isDown(creature: Creature, gameState: GameState): boolean {
  return vitality(creature, gameState) === "dying" && !isDead(creature, gameState);
}

export const crawling: Status = {
  id: "crawling",
  label: t("lighthack.wounds.crawling"),
  img: icon("half-body-crawling"),
  shows: isDown,
};
