import { defineChange } from "../../engine/change";
import type { Context } from "../../engine/action";
import { type ActionName, type NewActor } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { complete, s, type Values } from "../../engine/schema";
import { section } from "../../engine/schema/section";
import { onceEach } from "../../engine/targets";
import { refuse, type Text } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";

/** A henchman shares the danger, and costs the liege an Action Point. A hireling only works. */
export const ROLES = ["henchman", "hireling"] as const;
/** "usual" is the game's share for a henchman, and nothing for a hireling. */
export const SHARES = ["usual", "none", "half", "full"] as const;
export const DAYS_A_WEEK = 7;

/** What a follower has agreed to. The wage is gold a week, and `unpaid` the days of service since the last pay. */
export const TERMS = {
  uuid: s.text(),
  role: s.choice(ROLES),
  wage: s.number(0, { min: 0, max: 99_999 }),
  share: s.choice(SHARES),
  unpaid: s.int(0, { min: 0 }),
};
export type Terms = Values<typeof TERMS>;

/** A sort of person who can be hired in town. */
export interface Trade {
  id: string;
  label: Text;
  wage: number;
  actor: Omit<NewActor, "name">;
}

export interface FollowerRules {
  most(liege: Creature): number;
  /** What a leader adds to the roll that answers an offer. */
  sway(liege: Creature): number;
  trades: readonly Trade[];
  /** The action that tests someone who has not been paid. */
  loyalty?: ActionName;
}

declare module "../../engine/rule-module" {
  interface Ruleset {
    followers?: FollowerRules;
  }
}

export const partyData = section("party", {
  /** Sits out: no quest, milestone or rest touches it. */
  away: s.bool(),
  /** By UUID. They are kept on the liege, since a henchman may be a monster or a token, which no list finds. */
  henchmen: s.list(s.text(), [], { hidden: true }),
  terms: s.list(s.object(TERMS), [], { hidden: true }),
});

/** Without any, a follower is an unpaid henchman. */
export function termsOf(liege: { system: object }, uuid: string): Terms {
  return partyData.of(liege).terms.find((each) => each.uuid === uuid) ?? complete(TERMS, { uuid });
}

export const questState = section("party", {
  underway: s.bool(),
  title: s.text(),
  /** The marching order, by UUID, and how many walk side by side. */
  order: s.list(s.text(), [], { hidden: true }),
  abreast: s.int(2, { min: 1, max: 6 }),
});

/** A panel of the party sheet names one of these as its `tab`, or "top" to stand above them all. */
export const PARTY_TABS = ["members", "order", "stash", "clock"] as const;

/** A night in the field, a night at an inn, or a whole day and its night. */
export const RESTS = ["night", "inn", "day"] as const;
export type Rest = (typeof RESTS)[number];

/** Which rest is being taken, for a module's `upkeep.rest`. */
export function restTaken(context: Context & { rest?: Rest }): Rest {
  return context.rest ?? "night";
}

export function henchmenOf(liege: Creature, gameState: GameState): Creature[] {
  return partyData.of(liege).henchmen.flatMap((uuid) => gameState.creature(uuid) ?? []);
}

export function liegeOf({ uuid }: { uuid: string }, gameState: GameState): Creature | null {
  return gameState.party().find((member) => partyData.of(member).henchmen.includes(uuid)) ?? null;
}

export function isPresent(creature: Creature): boolean {
  return !partyData.of(creature).away;
}

/** Everyone in the party, present or not, each liege followed by their henchmen. */
export function roster(gameState: GameState): Creature[] {
  const all = gameState.party();
  const lieges = all.filter((member) => !liegeOf(member, gameState));
  const ordered = [...lieges.flatMap((liege) => [liege, ...henchmenOf(liege, gameState)]), ...all];
  return onceEach(ordered);
}

/** The dead are among them, since time passes for what they carry. */
export function presentMembers(gameState: GameState): Creature[] {
  return roster(gameState).filter(isPresent);
}

/** Those present who can be given a share of anything. */
export function livingMembers(gameState: GameState): Creature[] {
  return presentMembers(gameState).filter((member) => !isDead(member, gameState));
}

/** Who gets what a creature pays for: itself, or the henchman with this UUID. */
export function forWhom(payer: Creature, henchman: string, gameState: GameState): Creature {
  if (!henchman || henchman === payer.uuid) return payer;
  const found = henchmenOf(payer, gameState).find(({ uuid }) => uuid === henchman);
  return found ?? refuse("party.refusal.notHenchman", { name: payer.name });
}

/** As `livingMembers`, for what cannot be done with nobody there. */
export function thosePresent(gameState: GameState): Creature[] {
  const present = livingMembers(gameState);
  return present.length > 0 ? present : refuse("party.refusal.nobody");
}

export const setAway = defineChange({
  type: "party.away",
  shape: { away: s.bool() },
  apply(draft, { away }) {
    partyData.of(draft).away = away;
  },
});
