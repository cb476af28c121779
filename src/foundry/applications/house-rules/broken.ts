import { t } from "../../../engine/text";
import { tell } from "../../display/notices";
import { gameState, vocabularyLoaded } from "../../world/game-state";
import { sentencesAt } from "../sheets/rule-sentences";

/** A bonus that cannot be read is left out of every roll in silence, so the GM hears of it as the world opens. */
export async function nameBrokenRules(): Promise<void> {
  await vocabularyLoaded();
  for (const { name, system } of gameState.houseRules()) {
    const [cause] = sentencesAt(system).flatMap(({ problems }) => problems);
    if (cause) tell(t("ownRules.broken", { name, cause }));
  }
}
