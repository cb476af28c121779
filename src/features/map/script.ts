import { actorAction, worldAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { refuse, t } from "../../engine/text";
import { MOVE_CREATURE, moveCreature } from "./move-creature";

const theatre = worldAction({
  gmOnly: true,
  args: { as: s.choice(["ask", "theatre", "map"]) },
  main: "as",
  async run({ host, ask }, { as }) {
    const scene = host.scene() ?? refuse("map.noScene");
    if (as !== "ask") return scene.mark(as === "theatre");
    const field = s.bool(scene.theatre, { label: t("map.theatre.label"), hint: t("map.theatre.hint") });
    await scene.mark((await ask({ title: scene.name, fields: { theatre: field } })).theatre);
  },
});

const actions = {
  theatre,
  moveCreature: actorAction({ args: MOVE_CREATURE, main: "who", offered: true, run: moveCreature }),
};

declare module "../../engine/action" {
  interface Actions {
    map: typeof actions;
  }
}

const script: Script = {
  actions,
};

export default script;
