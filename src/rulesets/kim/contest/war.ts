import { type Sum } from "../../../engine/parts";
import { totalText } from "../../../engine/parts";
import { unknownIn } from "../../../engine/parts";
import type { Context } from "../../../engine/action";
import type { Change } from "../../../engine/change";
import type { Button, ChatCard, Entry, Line } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import { percent } from "../../../engine/dice/odds";
import type { GameState } from "../../../engine/game-state";
import { part, sum, totalOf, type Part } from "../../../engine/parts";
import { t, type Text } from "../../../engine/text";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { kimActor } from "../model";
import { poolsOf } from "../pools";
import { chanceToClose, type Pool } from "../rules/points";
import { capOf } from "../stats";

/** What hangs on a roll, as plain data. Nothing of it happens until the war is settled. */
export interface Stake {
  kind: "plain" | "strike" | "spell";
  won: Text;
  lost: Text;
  /** The UUID of whoever a blow or a spell is aimed at. */
  target?: string;
}

export interface PlainStake extends Stake {
  kind: "plain";
  ifWon?: Change[];
  ifLost?: Change[];
  wonLines?: Line[];
  lostLines?: Line[];
  wonButtons?: Button[];
  lostButtons?: Button[];
  buttons?: Button[];
}

/** One side of a roll: the creature that rolled, or what it rolled against. */
export interface Contender {
  /** Empty for a bare DC, which nobody can raise. */
  uuid: string;
  label: Text;
  /** Points already spent are parts too, typed by their pool. */
  parts: Part[];
  pools: Pool[];
  /** Its number is for its owners' eyes. */
  secret?: boolean;
  /** How much of its number comes from unidentified items. */
  unknown?: number;
}

export type Heading = Pick<ChatCard, "title" | "subtitle" | "img" | "rule" | "only" | "fold">;

/** A d20 roll that points may still change. It travels from card to card in their `state`. */
export interface War<S extends Stake = Stake> {
  heading: Heading;
  notes: Line[];
  roller: Contender;
  /** Null where nobody has said what the roll must reach. */
  against: Contender | null;
  /** A natural 1 or 20 has decided it, and no point alters the die. */
  decided?: boolean;
  losesTies?: boolean;
  stake: S;
}

declare module "../../../engine/chat-card" {
  interface CardState {
    war?: War;
  }
}

export function bareDc(dc: number): Contender {
  return { uuid: "", label: t("kim.dc"), parts: [part(t("kim.dc"), dc)], pools: [] };
}

export function sideOf(
  { uuid, name }: Creature,
  label: Text,
  { total, parts }: Sum,
  pools: Pool[] = ["luck"],
): Contender {
  return { uuid, label: name, parts: [part(label, total)], pools, ...unknownIn(parts) };
}

/** Rolls a creature's d20, and makes it one side of a war. */
export async function rollSide(
  { dice }: Context,
  creature: Creature,
  roll: { label: Text; parts: readonly Part[]; pools?: Pool[]; formula?: string },
): Promise<{ side: Contender; natural: number }> {
  const { label, pools, formula = "1d20" } = roll;
  const { parts } = sum(roll.parts);
  const { total, natural } = await dice.roll(formula, { label, parts, by: creature.uuid });
  return { natural, side: sideOf(creature, label, { total, parts }, pools) };
}

/** Attacks and saves succeed on a 20 and fail on a 1. */
export function naturally(natural: number): Pick<War, "decided"> {
  return natural === 1 || natural === 20 ? { decided: natural === 20 } : {};
}

function lead({ roller, against, losesTies }: War): number {
  return totalOf(roller.parts) - totalOf(against?.parts ?? []) - (losesTies ? 1 : 0);
}

export function isWon(war: War): boolean {
  return war.decided ?? lead(war) >= 0;
}

export function wasFought({ roller, against }: War): boolean {
  return [roller, against].some((side) => side?.parts.some(({ type }) => type === "luck" || type === "block"));
}

/** How many more points of a pool a side may put into this roll. */
export function pointsLeft(gameState: GameState, side: Contender, pool: Pool): number {
  const creature = gameState.creature(side.uuid);
  if (!creature || !side.pools.includes(pool) || !poolsOf(creature, gameState).includes(pool)) return 0;
  if (isDead(creature, gameState)) return 0;
  const spent = side.parts.filter(({ type }) => type === pool).length;
  return Math.max(0, Math.min(kimActor.of(creature)[pool], capOf(creature, pool) - spent));
}

/** Whoever is losing, and by how much. With nothing to beat, the roller may always want more. */
export function loserOf(war: War): { side: Contender; short: number } {
  if (war.against && isWon(war)) return { side: war.against, short: lead(war) + 1 };
  return { side: war.roller, short: war.against ? -lead(war) : 1 };
}

/** Where each side stands. The roller's total is among the dice already, until points have changed it. */
export function standings({ roller, against }: War): Line[] {
  if (!against) return [];
  const score = (side: Contender): Text =>
    t("kim.war.score", {
      label: side.label,
      total: totalText(totalOf(side.parts), side.unknown ?? unknownIn(side.parts).unknown),
    });
  const whole = sum(against.parts);
  const only = against.secret ? { owners: against.uuid } : "all";
  return [
    ...(roller.parts.length > 1 ? [{ text: score(roller) }] : []),
    { text: score(against), only, ...(whole.parts.length > 1 && { sum: whole }) },
  ];
}

/** The loser's choices, or null if no spend could change the result. */
export function offer(gameState: GameState, war: War): Entry | null {
  if (war.decided !== undefined) return null;
  const { side, short } = loserOf(war);
  const pools = side.pools.filter((pool) => pointsLeft(gameState, side, pool) > 0);
  const points = pools.reduce((total, pool) => total + pointsLeft(gameState, side, pool), 0);
  if (short > 6 * points) return null;

  const own = { actor: side.uuid, once: "war" };
  const chance = percent(chanceToClose(short, 1));
  const buttons = pools.map((pool): Button => {
    const data = { pool: t(`kim.field.${pool}`), chance };
    const label = war.against && short <= 6 ? t("kim.war.spendAt", data) : t("kim.war.spend", data);
    return { label, action: "kim.spendPoint", args: { pool }, ...own };
  });
  if (!war.against) return { buttons };

  const odds = { short, points, chance: percent(chanceToClose(short, points)) };
  const name = gameState.creature(side.uuid)?.name ?? "";
  return {
    lines: [
      { text: t("kim.war.waiting", { name }), tone: "mixed" },
      { text: points > 1 ? t("kim.war.odds", odds) : t("kim.war.oddsLast", odds), only: { owners: side.uuid } },
    ],
    buttons: [...buttons, { label: t("kim.war.stand"), hint: t("kim.war.standHint"), action: "kim.letStand", ...own }],
  };
}
