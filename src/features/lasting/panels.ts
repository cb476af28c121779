import { t } from "../../engine/text";
import type { Panel, SheetView } from "../../engine/view";
import { bonusWords } from "../../mechanics/bonuses/words";
import { conditionsIn } from "../../mechanics/conditions/conditions";
import { lastingName, lastingOn, timeLeft } from "../../mechanics/conditions/lasting";

function rowsOf({ actor, gameState }: SheetView): object[] {
  const conditions = conditionsIn(gameState);
  return lastingOn(actor).map((entry) => ({
    id: entry.id,
    name: lastingName(entry),
    gives: [
      ...conditions.filter(({ id }) => id === entry.condition && entry.name).map(({ label }) => label),
      ...bonusWords(entry.bonuses),
    ],
    left: timeLeft(entry),
    endNamed: t("lasting.endNamed", { name: lastingName(entry) }),
  }));
}

const panels: Panel[] = [
  {
    place: "play",
    order: 32,
    template: "features/lasting/list",
    shows: ({ actor }) => lastingOn(actor).length > 0,
    context: (view) => ({ rows: rowsOf(view) }),
  },
];
export default panels;
