import type { ActorContext } from "../../engine/action";
import { defineChange, type Draft } from "../../engine/change";
import type { Button, Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { isDead } from "../../mechanics/hit-points/fallen";
import { maxHitPoints } from "../../mechanics/hit-points/hit-points";
import { crawling, isDown } from "./death";
import { actorData, settings } from "./model";

export function turnsLeft(creature: Creature, gameState: GameState): number {
  return Math.max(1, gameState.settings(settings).turnsToDie - actorData.of(creature).turnsDown);
}

export function woundBadges(creature: Creature, gameState: GameState): Badge[] {
  if (!isDown(creature, gameState)) return [];
  const hint = t("lighthack.wounds.timeLeft", { turns: turnsLeft(creature, gameState) });
  return [{ text: crawling.label, hint, tone: "bad", glyph: "half-body-crawling" }];
}

/** However a character got back on their feet, their next fall starts with a whole hour. */
export function resetHour(draft: Draft): void {
  if (draft.creature.system.hp.value > 0) Object.assign(actorData.of(draft), { turnsDown: 0, killed: false });
}

/** Not damage, whose amount would tell everyone a monster's hit points. */
export const slay = defineChange({
  type: "lighthack.slay",
  shape: {},
  anyone: true,
  describe: () => t("lighthack.wounds.slain"),
  apply(draft) {
    const { hp } = draft.system;
    if (draft.creature.type === "monster") hp.value = Math.min(0, hp.value);
    else if (hp.value > 0) refuse("lighthack.wounds.notDown", { name: draft.creature.name });
    else actorData.of(draft).killed = true;
  },
});

export const turnDown = defineChange({
  type: "lighthack.turnDown",
  shape: { turns: s.int(1, { min: 1 }) },
  apply(draft, { turns }) {
    if (draft.system.hp.value <= 0) actorData.of(draft).turnsDown += turns;
  },
});

/** Death from lying untended for some turns. It does not come if the fall, or one of those turns, is undone. */
export const succumb = defineChange({
  type: "lighthack.succumb",
  shape: { turns: s.int(1, { min: 1 }) },
  lapses: true,
  describe: () => t("lighthack.wounds.slain"),
  apply(draft, { turns }) {
    const data = actorData.of(draft);
    if (draft.system.hp.value > 0 || data.turnsDown < turns) refuse("lighthack.wounds.stillAlive");
    data.killed = true;
  },
});

export const tended = defineChange({
  type: "lighthack.tend",
  shape: {},
  anyone: true,
  lapses: true,
  describe: () => t("lighthack.wounds.tended"),
  apply(draft) {
    const { system, creature } = draft;
    const data = actorData.of(draft);
    if (system.hp.value > 0 || data.killed || creature.type === "monster") {
      refuse("lighthack.wounds.notDown", { name: creature.name });
    }
    system.hp.value = 1;
    data.turnsDown = 0;
  },
});

/** Uses up the one binding that a fight allows, and heals no higher than the fight began with. */
export const bound = defineChange({
  type: "lighthack.bind",
  shape: { amount: s.int(0, { min: 0 }) },
  lapses: true,
  describe: ({ amount }) => (amount > 0 ? t("change.heal", { amount }) : t("lighthack.wounds.bound")),
  apply(draft, { amount }) {
    const { system, creature } = draft;
    const data = actorData.of(draft);
    if (data.bindUpTo === 0) refuse("lighthack.wounds.nothingToBind", { name: creature.name });
    if (amount > 0 && system.hp.value <= 0) refuse("lighthack.wounds.tendFirst", { name: creature.name });
    const most = Math.min(data.bindUpTo, maxHitPoints(draft));
    system.hp.value = Math.max(system.hp.value, Math.min(most, system.hp.value + amount));
    data.bindUpTo = 0;
  },
});

/** Not an amount of healing, which would fall short once an earlier hit is doubled. */
const slept = defineChange({
  type: "lighthack.sleep",
  shape: {},
  lapses: true,
  describe: () => t("lighthack.wounds.slept"),
  apply(draft) {
    const { system, creature } = draft;
    const data = actorData.of(draft);
    if (system.hp.value <= 0 && (data.killed || creature.type === "monster")) {
      refuse("lighthack.wounds.alreadyDead", { name: creature.name });
    }
    system.hp.value = Math.max(system.hp.value, maxHitPoints(draft));
    Object.assign(data, { turnsDown: 0, bindUpTo: 0 });
  },
});

function remember(draft: Draft, begins: boolean): void {
  const data = actorData.of(draft);
  const { value } = draft.system.hp;
  const before = data.hpAtStart ?? 0;
  data.bindUpTo = !begins && before > Math.max(0, value) ? before : 0;
  data.hpAtStart = begins ? value : null;
  if (value > 0) Object.assign(data, { turnsDown: 0, killed: false });
}

export const fightMemory = defineChange({
  type: "lighthack.fight",
  shape: { begins: s.bool() },
  apply: (draft, { begins }) => remember(draft, begins),
});

/** The end of a fight for someone whose card offers care. Its row says what Undo would take away. */
export const careOffered = defineChange({
  type: "lighthack.careOffered",
  shape: { upTo: s.int(0, { min: 0 }) },
  describe: ({ upTo }) => (upTo > 1 ? t("lighthack.wounds.mayBind", { hp: upTo }) : t("lighthack.wounds.mayBeTended")),
  apply: (draft) => remember(draft, false),
});

export const woundChanges = [slay, turnDown, succumb, tended, bound, slept, fightMemory, careOffered];

/** The most that binding would give back now. */
export function bindable(creature: Creature): number {
  const { value, max } = creature.system.hp;
  return value > 0 ? Math.max(0, Math.min(max, actorData.of(creature).bindUpTo) - value) : 0;
}

export function bindButton({ name, uuid }: Creature): Button {
  const label = t("lighthack.wounds.bindWhose", { name });
  return { label, action: "lighthack.bindWounds", actor: uuid, once: `bind-${uuid}` };
}

export function tendButton({ name, uuid }: Creature): Button {
  const label = t("lighthack.wounds.tend", { name });
  return { label, action: "lighthack.tend", args: { who: uuid }, once: `tend-${uuid}` };
}

/** A safe haven has someone to tend the fallen, too. */
export function safeSleep({ actor, gameState }: Pick<ActorContext, "actor" | "gameState">): Entry | null {
  const { value, max } = actor.system.hp;
  return value >= max || isDead(actor, gameState) ? null : { changes: [slept.on(actor)] };
}
