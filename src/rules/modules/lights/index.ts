import { actorAction, type ActorContext } from "../../action";
import type { Entry } from "../../card";
import { defineChange } from "../../change";
import { itemsOf, type Creature, type Item } from "../../creature";
import { icon } from "../../ids";
import type { Module } from "../../module";
import { s } from "../../schema";
import { section } from "../../schema/section";
import { refuse, t } from "../../text";

export const FLAMES = ["torch", "lantern"] as const;
export type Flame = (typeof FLAMES)[number];

/** How many turns each burns, and the identifier of the gear that it uses up. */
const FUEL = { torch: { turns: 6, gear: "torches" }, lantern: { turns: 24, gear: "oil" } };
const RULE = "house-rules/exploring/light";
const TURNS_LEFT = s.int(0, { min: 0, max: 999, counter: true });

export const lightData = section("lights", { torch: TURNS_LEFT, lantern: TURNS_LEFT });

export function fuelOf(creature: Pick<Creature, "items">, flame: Flame): Item<"gear"> | undefined {
  const carried = itemsOf(creature, "gear").filter(({ system }) => system.quantity > 0);
  const find = (identifier: string): Item<"gear"> | undefined =>
    carried.find(({ system }) => system.identifier === identifier);
  return flame === "lantern" && !find("lantern") ? undefined : find(FUEL[flame].gear);
}

const lit = defineChange({
  type: "lights.light",
  shape: { flame: s.choice(FLAMES) },
  describe: ({ flame }) => t(`lights.lit.${flame}`, { turns: FUEL[flame].turns }),
  apply(draft, { flame }) {
    const fuel = fuelOf(draft, flame) ?? refuse(`lights.noFuel.${flame}`, { name: draft.creature.name });
    fuel.system.quantity -= 1;
    lightData.of(draft)[flame] = FUEL[flame].turns;
  },
});

const burnt = defineChange({
  type: "lights.burn",
  shape: {},
  apply(draft) {
    const left = lightData.of(draft);
    for (const flame of FLAMES) left[flame] = Math.max(0, left[flame] - 1);
  },
});

function burning(creature: Creature): Flame[] {
  return FLAMES.filter((flame) => lightData.of(creature)[flame] > 0);
}

function burn({ actor }: ActorContext): Entry | null {
  if (burning(actor).length === 0) return null;
  const { name, uuid } = actor;
  const having = (turns: number): Flame[] => FLAMES.filter((flame) => lightData.of(actor)[flame] === turns);
  return {
    changes: [burnt.on(actor)],
    lines: [
      ...having(2).map((flame) => ({ text: t(`lights.gutters.${flame}`), tone: "mixed" as const })),
      ...having(1).map((flame) => ({ text: t(`lights.out.${flame}`), tone: "bad" as const })),
    ],
    buttons: having(1)
      .filter((flame) => fuelOf(actor, flame))
      .map((flame) => ({
        label: t(`lights.again.${flame}`, { name }),
        action: "lights.kindle",
        args: { flame },
        actor: uuid,
        once: `${flame}-${uuid}`,
      })),
  };
}

/** Torches and lanterns that burn down with the clock. A game that assumes light leaves it out. */
export const lights: Module = {
  id: "lights",
  rule: RULE,
  actor: lightData,
  changes: [lit, burnt],
  upkeep: { dungeonTurn: burn },
  actions: {
    kindle: actorAction({
      args: { flame: s.choice(FLAMES) },
      main: "flame",
      run: ({ actor }, { flame }) => ({
        title: t(`lights.field.${flame}`),
        img: flame === "torch" ? icon("torch") : icon("old-lantern"),
        changes: [lit.on(actor, { flame })],
        rule: RULE,
      }),
    }),
  },
  badges: (creature) =>
    burning(creature).map((flame) => ({
      text: t(`lights.burning.${flame}`, { turns: lightData.of(creature)[flame] }),
    })),
  sheet: async () => ({ default: [(await import("./panels")).ownLightPanel] }),
  partyPanels: async () => ({ default: [(await import("./panels")).partyLightPanel] }),
};
