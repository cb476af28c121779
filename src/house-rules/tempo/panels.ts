import { chanceOf } from "../../rules/dice/odds";
import { liegeOf } from "../../rules/modules/party/data";
import { fieldsPanel } from "../../rules/panels";
import { sectionControls } from "../../rules/schema/form";
import { t } from "../../rules/text";
import type { Panel, SheetView } from "../../rules/view";
import { BOOSTS, tempoData, tempoSettings } from "./data";
import { canSpendPoint, hasActionPoints, hasPool, RULE } from "./points";
import { startingPool } from "./quest";
import { derivedTempo, gainsAtMilestone, questTempo, tempoOf } from "./score";

function score({ actor, source, table }: SheetView): object {
  const tempo = questTempo(actor, table);
  const next = tempoOf(actor, table);
  const isOwn = derivedTempo(actor, table) === null;
  const held = tempoData.of(actor).held === null ? [] : (["held"] as const);
  return {
    tempo,
    next,
    waits: next.total !== tempo,
    chance: chanceOf(1, 6, (die) => gainsAtMilestone(die, tempo)),
    pool: startingPool(actor, table),
    canRoll: table.settings(tempoSettings).method === "rolled",
    controls: sectionControls(tempoData, source, [isOwn ? "chosen" : "adjust", "henchmen", "headStart", ...held]),
  };
}

function points({ actor, table, editable }: SheetView): object {
  const liege = liegeOf(actor, table);
  const payer = liege ?? actor;
  const ready = editable && table.owns(payer) && canSpendPoint(payer, table);
  const { boosts } = tempoData.of(actor);
  const offered = table.settings(tempoSettings).allowBoosts ? BOOSTS : boosts;
  return {
    ready,
    payer: payer.uuid,
    liege: liege?.name,
    boosted: boosts.length > 0,
    boosts: offered
      .filter((stat) => stat !== "save" || "save" in table.ruleset)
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
    template: "tempo/stat",
    shows: ({ actor, table }) => hasActionPoints(actor, table),
    context: ({ source }) => ({ points: tempoData.of(source).points }),
  },
  {
    place: "play",
    order: 35,
    template: "tempo/points",
    shows: ({ actor, table }) => hasActionPoints(liegeOf(actor, table) ?? actor, table),
    context: points,
  },
  {
    place: "quest",
    order: 30,
    template: "tempo/score",
    only: "character",
    shows: ({ actor, table }) => hasPool(actor, table),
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
