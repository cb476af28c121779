import type { ActorContext } from "../../rules/action";
import type { Entry } from "../../rules/card";
import { defineChange } from "../../rules/change";
import type { Module } from "../../rules/module";
import { s } from "../../rules/schema";
import { t } from "../../rules/text";
import { actorData } from "./model";
import { woundsText } from "./wounds";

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
    state.ouchies = Math.min(MOST_OUCHIES, state.ouchies + amount);
    if (costsTurn && amount > 0) state.struck++;
  },
});

export const setWounds = defineChange({
  type: "blackbox.setWounds",
  shape: { ouchies: shape.ouchies },
  describe: ({ ouchies }) => t("blackbox.change.setWounds", { wounds: woundsText(ouchies) }),
  apply(draft, { ouchies }) {
    actorData.of(draft).ouchies = ouchies;
  },
});

/** What a turn leaves behind. It ends the last manoeuvre, and uses up an aim or a Super Flashy Attack. */
export const takeTurn = defineChange({
  type: "blackbox.takeTurn",
  shape: { stance: shape.stance, openTo: shape.openTo, evades: shape.evades, counts: s.bool(), attacked: s.bool() },
  apply(draft, { counts, attacked, ...left }) {
    const state = Object.assign(actorData.of(draft), left);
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

export const CHANGES = [wound, setWounds, takeTurn, closeOpening, setOrder, endRound];

function clearing(fightOver: boolean): (context: ActorContext) => Entry | null {
  return ({ actor }) => {
    const { acted, struck, openTo, evades, stance } = actorData.of(actor);
    const isLeft = acted || struck || openTo || evades || (fightOver && stance !== "ready");
    return isLeft ? { changes: [endRound.on(actor, { fightOver })] } : null;
  };
}

export const upkeep: Module["upkeep"] = {
  roundStart: ({ actor }) => (actorData.of(actor).order === "roll" ? null : { changes: [setOrder.on(actor)] }),
  roundEnd: clearing(false),
  fightEnd: clearing(true),
};
