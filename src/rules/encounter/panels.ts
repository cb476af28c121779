import type { Panel } from "../view";

const panels: Panel[] = [
  {
    place: "play",
    order: 50,
    template: "encounter/tools",
    only: "monster",
    shows: ({ table }) => table.isGM,
    context: ({ actor, table }) => ({
      tools: table.modules
        .flatMap(({ tools = [] }) => tools.filter(({ place }) => place === "monster"))
        .map((tool) => ({ ...tool, args: { ...tool.args, who: actor.uuid } })),
    }),
  },
];
export default panels;
