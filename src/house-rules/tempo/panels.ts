import { chanceOf } from "../../engine/dice/odds";
import { sectionControls } from "../../engine/schema/form";
import { t } from "../../engine/text";
import type { Panel, SheetView } from "../../engine/view";
import { liegeOf } from "../../features/party/data";
import { fieldsPanel } from "../../mechanics/panels";
import { BOOSTS, tempoData, tempoSettings } from "./data";
import { canSpendPoint, hasActionPoints, hasPool, RULE, startingPool } from "./points";
import { derivedTempo, gainsAtMilestone, questTempo, tempoOf } from "./score";

function score({ actor, source, gameState }: SheetView): object {
  const tempo = questTempo(actor, gameState);
  const next = tempoOf(actor, gameState);
  const isOwn = derivedTempo(actor, gameState) === null;
  const held = tempoData.of(actor).held === null ? [] : (["held"] as const);
  return {
    tempo,
    next,
    waits: next.total !== tempo,
    chance: chanceOf(1, 6, (die) => gainsAtMilestone(die, tempo)),
    pool: startingPool(actor, gameState),
    canRoll: gameState.settings(tempoSettings).method === "rolled",
    controls: sectionControls(tempoData, source, [isOwn ? "chosen" : "adjust", "henchmen", "headStart", ...held]),
  };
}

function points({ actor, gameState, editable }: SheetView): object {
  const liege = liegeOf(actor, gameState);
  const payer = liege ?? actor;
  const ready = editable && gameState.owns(payer) && canSpendPoint(payer, gameState);
  const { boosts } = tempoData.of(actor);
  const offered = gameState.settings(tempoSettings).allowBoosts ? BOOSTS : boosts;
  return {
    ready,
    payer: payer.uuid,
    liege: liege?.name,
    boosted: boosts.length > 0,
    boosts: offered
      .filter((stat) => stat !== "save" || gameState.ruleset.saves !== undefined)
      .map((stat) => ({
        label: t(`tempo.boost.${stat}`),
        on: boosts.includes(stat),
        args: { stat, henchman: liege ? actor.uuid : "" },
      })),
  };
}

const panels: Panel[] = [
  {
    place: "stats",
    order: 70,
    template: "house-rules/tempo/stat",
    shows: ({ actor, gameState }) => hasActionPoints(actor, gameState),
    context: ({ source }) => ({ points: tempoData.of(source).points }),
  },
  {
    place: "play",
    order: 35,
    template: "house-rules/tempo/points",
    shows: ({ actor, gameState }) => hasActionPoints(liegeOf(actor, gameState) ?? actor, gameState),
    context: points,
  },
  {
    place: "quest",
    order: 30,
    template: "house-rules/tempo/score",
    only: "character",
    shows: ({ actor, gameState }) => hasPool(actor, gameState),
    context: score,
  },
  {
    ...fieldsPanel("details", 81, { title: t("tempo.field.points"), rule: RULE }, ({ source }) =>
      sectionControls(tempoData, source, ["elite"]),
    ),
    only: "monster",
  },
];
export default panels;
