import type { Panel } from "../../rules/view";
import { atMinusConstitution, deadAt, isBleeding } from "./rules";

const panels: Panel[] = [
  {
    place: "play",
    order: 0,
    template: "death/notice",
    only: "character",
    wide: true,
    shows: ({ actor }) => actor.system.hp.value <= 0,
    context: ({ actor, table }) => ({
      uuid: actor.uuid,
      at: -deadAt(actor, table),
      dead: atMinusConstitution.vitality(actor, table) === "dead",
      bleeding: isBleeding(actor, table),
    }),
  },
];

export default panels;
