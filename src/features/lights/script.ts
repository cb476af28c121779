import { actorAction, type ActorContext } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { burning, burnt, lit } from "./changes";
import { FLAMES, lightData, RULE, spareFuel, type Flame } from "./data";
import { partyLightPanel } from "./panels";

function burn({ actor, gameState }: ActorContext, turns: number): Entry | null {
  const alight = burning(actor);
  if (alight.length === 0) return null;
  const { name, uuid } = actor;
  const left = (flame: Flame): number => lightData.of(actor)[flame] - turns;
  const out = alight.filter((flame) => left(flame) <= 0);
  return {
    changes: [burnt.on(actor, { turns })],
    lines: [
      ...alight
        .filter((flame) => left(flame) === 1)
        .map((flame) => ({ text: t(`lights.gutters.${flame}`), tone: "mixed" as const })),
      ...out.map((flame) => ({ text: t(`lights.out.${flame}`), tone: "bad" as const })),
    ],
    buttons: out
      .filter((flame) => spareFuel(actor, flame) > 0 && !isDead(actor, gameState))
      .map((flame) => ({
        label: t(`lights.again.${flame}`, { name }),
        action: "lights.kindle",
        args: { flame },
        actor: uuid,
      })),
  };
}

const actions = {
  kindle: actorAction({
    deed: true,
    args: { flame: s.choice(FLAMES) },
    main: "flame",
    isStale: ({ actor }, { flame }) => !actor || burning(actor).includes(flame) || spareFuel(actor, flame) === 0,
    run: ({ actor }, { flame }) => ({
      title: t(`lights.field.${flame}`),
      img: flame === "torch" ? icon("torch") : icon("old-lantern"),
      changes: [lit.on(actor, { flame })],
      rule: RULE,
    }),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    lights: typeof actions;
  }
}

const script: Script = {
  timePasses: (context) => burn(context, context.span.turns),
  actions,
  partyPanels: [partyLightPanel],
};

export default script;
