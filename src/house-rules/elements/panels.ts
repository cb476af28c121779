import { t } from "../../engine/text";
import type { Panel, SheetView } from "../../engine/view";
import { REACTIONS } from "../../features/encounter/reaction";
import { liegeOf } from "../../features/party/data";
import { elementData, elementOf, questLog } from "./data";
import { barred, isUnwritten, powersOf } from "./powers";
import { rewardsFor } from "./reward-choices";

function element({ actor, gameState, editable }: SheetView): object {
  const item = elementOf(actor, gameState);
  return {
    element: item,
    theme: item && elementData.of(item).theme,
    powers: powersOf(actor, gameState).map((power) => {
      const reason = barred(power, actor, gameState);
      return {
        key: power.key,
        name: power.name,
        ready: editable && !reason,
        tip: reason ?? "",
        text: isUnwritten(power) ? t("elements.unwritten") : power.text,
        cost: [
          t(`elements.cost.${power.cost}`),
          ...(power.takes === "moment" ? [] : [t(`elements.time.${power.takes}`)]),
        ],
      };
    }),
  };
}

function log({ actor, gameState }: SheetView): object {
  const { sideQuests, gains, rewards } = questLog.of(actor);
  return {
    sideQuests,
    canDraw: elementOf(actor, gameState) !== null,
    rewards,
    choices: rewards > 0 ? rewardsFor(actor, gameState) : [],
    gains: gains.map(({ kind, text, level, reaction }) => ({
      text,
      about: [
        t(`elements.kind.${kind}`),
        ...(level === null ? [] : [t("elements.atLevel", { level })]),
        ...(reaction
          ? [REACTIONS.some((word) => word === reaction) ? t(`encounter.reacts.${reaction}`) : reaction]
          : []),
      ],
    })),
  };
}

const panels: Panel[] = [
  {
    place: "quest",
    order: 10,
    template: "house-rules/elements/element",
    shows: ({ actor, gameState }) =>
      elementOf(actor, gameState) !== null || (actor.type === "character" && !liegeOf(actor, gameState)),
    context: element,
  },
  {
    place: "quest",
    order: 20,
    template: "house-rules/elements/log",
    // Side quests are secret, even from a player who may look at the sheet.
    shows: ({ actor, gameState }) => gameState.owns(actor) && actor.type === "character" && !liegeOf(actor, gameState),
    context: log,
  },
];
export default panels;
