import { uses, type Table } from "../../table";
import { t } from "../../text";
import type { Panel } from "../../view";
import { isPresent, liegeOf, partyData } from "./data";

/** Who serves whom matters only where a liege has something to spend. */
function hasHenchmen(table: Table): boolean {
  return uses(table, "focus") || uses(table, "tempo");
}

const panels: Panel[] = [
  {
    place: "quest",
    order: 40,
    template: "party/henchmen",
    only: "character",
    shows: ({ table }) => hasHenchmen(table),
    context: ({ actor, table }) => ({
      liege: liegeOf(actor, table)?.name,
      henchmen: partyData.of(actor).henchmen.map((uuid) => {
        const henchman = table.creature(uuid);
        return { uuid, name: henchman?.name ?? t("party.deleted"), away: henchman && !isPresent(henchman) };
      }),
    }),
  },
];
export default panels;
