import { toolsAt } from "../../game";
import type { Panel } from "../../view";

const panels: Panel[] = [
  {
    place: "play",
    order: 50,
    template: "encounter/tools",
    only: "monster",
    shows: ({ table }) => table.isGM,
    context: ({ actor, table }) => ({
      tools: toolsAt(table, "monster").map((tool) => ({ ...tool, args: { ...tool.args, who: actor.uuid } })),
    }),
  },
];
export default panels;
