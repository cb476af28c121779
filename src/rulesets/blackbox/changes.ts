import type { ActorContext } from "../../engine/action";
import { defineChange } from "../../engine/change";
import type { Entry } from "../../engine/chat-card";
import type { RuleModule } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { mend, rest } from "./healing";
import { actorData } from "./model";
import { forgetDeath, fullLoad, setWounds, woundsText } from "./wounds";

const { shape } = actorData;
const MOST_OUCHIES = 9999;

export const wound = defineChange({
  type: "blackbox.wound",
  shape: { amount: shape.ouchies, costsTurn: s.bool() },
  anyone: true,
  scales: true,
  describe: ({ amount }) => t("blackbox.change.wound", { wounds: woundsText(amount) }),
  apply(draft, { amount, costsTurn }) {
    const state = actorData.of(draft);
    forgetDeath(draft);
    state.ouchies = Math.min(MOST_OUCHIES, state.ouchies + amount);
    if (costsTurn && amount > 0) state.struck++;
  },
});

/** Not a number of Ouchies, which would be too few once the blow before it is halved. */
export const felled = defineChange({
  type: "blackbox.fell",
  shape: {},
  anyone: true,
  describe: () => t("blackbox.change.felled"),
  apply(draft) {
    const state = actorData.of(draft);
    forgetDeath(draft);
    state.ouchies = Math.max(state.ouchies, fullLoad(draft));
  },
});

/** What a turn leaves behind. It ends the last manoeuvre, and uses up an aim or a Super Flashy Attack. */
export const takeTurn = defineChange({
  type: "blackbox.takeTurn",
  shape: { stance: shape.stance, openTo: shape.openTo, evades: shape.evades, counts: s.bool(), attacked: s.bool() },
  apply(draft, { counts, attacked, ...left }) {
    const state = Object.assign(actorData.of(draft), left);
    state.turns++;
    if (counts) state.acted++;
    if (attacked) state.on.aimed = false;
    if (attacked && state.manoeuvre === "flashy") state.manoeuvre = "plain";
  },
});

export const closeOpening = defineChange({
  type: "blackbox.closeOpening",
  shape: {},
  anyone: true,
  apply(draft) {
    actorData.of(draft).openTo = "";
  },
});

export const setOrder = defineChange({
  type: "blackbox.order",
  shape: { order: shape.order },
  apply(draft, { order }) {
    actorData.of(draft).order = order;
  },
});

/** Goes before the items of a character made at random, so that a second click adds no second set. */
export const madeAtRandom = defineChange({
  type: "blackbox.madeAtRandom",
  shape: {},
  describe: () => t("blackbox.create.ready"),
  apply({ items, creature }) {
    const isOurs = items.some(({ type, system }) => type === "ability" && system.games.includes(actorData.id));
    if (isOurs) refuse("blackbox.refusal.alreadyMade", { name: creature.name });
  },
});

const endRound = defineChange({
  type: "blackbox.endRound",
  shape: { fightOver: s.bool() },
  apply(draft, { fightOver }) {
    Object.assign(
      actorData.of(draft),
      { acted: 0, struck: 0, openTo: "", evades: "" },
      fightOver && { stance: "ready" },
    );
  },
});

export const CHANGES = [wound, felled, mend, setWounds, takeTurn, closeOpening, setOrder, madeAtRandom, endRound];

function clearing(fightOver: boolean): (context: ActorContext) => Entry | null {
  return ({ actor }) => {
    const { acted, struck, openTo, evades, stance } = actorData.of(actor);
    const isLeft = acted || struck || openTo || evades || (fightOver && stance !== "ready");
    return isLeft ? { changes: [endRound.on(actor, { fightOver })] } : null;
  };
}

export const upkeep: RuleModule["upkeep"] = {
  roundStart: ({ actor }) => (actorData.of(actor).order === "roll" ? null : { changes: [setOrder.on(actor)] }),
  roundEnd: clearing(false),
  fightEnd: clearing(true),
  rest,
};
