import { uses } from "../../rules/table";
import type { Panel } from "../../rules/view";
import { heldBonuses } from "../focus/offers";
import { qualityOf } from "./data";

/** With Focus in play, its panel shows the Quality. */
const panels: Panel[] = [
  {
    place: "play",
    order: 30,
    template: "qualities/permanent",
    shows: ({ actor, table }) =>
      !uses(table, "focus") && (actor.type === "character" || qualityOf(actor, table) !== null),
    context: ({ actor, table }) => ({ quality: qualityOf(actor, table), bonuses: heldBonuses(actor, table) }),
  },
];
export default panels;
