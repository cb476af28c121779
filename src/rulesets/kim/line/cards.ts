import type { Fighter, GameState } from "../../../engine/game-state";
import { t, type Text } from "../../../engine/text";
import { bonusWords } from "../../../mechanics/bonuses/words";
import { conditionsIn } from "../../../mechanics/conditions/conditions";
import { lastingName, lastingOn, timeLeft, type Lasting } from "../../../mechanics/conditions/lasting";
import { incapacity } from "../../../mechanics/hit-points/fallen";
import { percentLeft, vitality } from "../../../mechanics/hit-points/hit-points";
import { isFlatFooted } from "../defense";
import { kimActor } from "../model";
import { chipsText } from "./changes";
import { colourOf, roundsOf } from "./chips";
import { lineActor } from "./model";
import { moveCost, obstacle } from "./moves";
import { numberOf } from "./numbers";
import { isOn, roomAround, tensOf, tokensOn } from "./places";
import { canAct, cardUnder, isGone, onBoard } from "./standing";

/** The Line as one user sees it. */
export interface Seat {
  gameState: GameState;
  /** Hidden combatants are not in here unless the user is a GM, so nothing of them reaches the page. */
  seen: Fighter[];
  /** Whom the user is playing, and the card that they have picked. */
  me: Fighter | undefined;
  picked: Fighter | undefined;
}

/** Monsters wear numbers and everyone else their initials. */
function markOf({ gameState }: Seat, fighter: Fighter): string {
  if (fighter.side === "foes") return String(numberOf(gameState.fight()?.fighters ?? [], fighter));
  const words = fighter.creature.name.trim().split(/\s+/);
  const letters = words.length > 1 ? words.map((word) => [...word][0]) : [...(words[0] ?? "")];
  return letters.slice(0, 2).join("");
}

export function tokenView(seat: Seat, fighter: Fighter): object {
  const { gameState } = seat;
  const { creature, side } = fighter;
  const card = cardUnder(gameState, creature);
  const under = card && seat.seen.includes(card) ? card.creature : undefined;
  const { atReach, flanking } = lineActor.of(creature);
  const { name, uuid } = creature;
  const notes = under
    ? [atReach && t("line.atReach"), flanking && t("line.flanks")].filter((note) => note !== false)
    : [];
  return {
    uuid,
    side,
    mark: markOf(seat, fighter),
    label: [under ? t("line.tokenOn", { name, card: under.name }) : t("line.tokenOf", { name }), ...notes],
    atReach: under && atReach,
    flanking: under && flanking,
    movable: canAct(gameState, fighter) && (gameState.owns(creature) || (under && gameState.owns(under))),
  };
}

function effectView(gameState: GameState, entry: Lasting): object {
  const colour = colourOf(entry);
  const states = conditionsIn(gameState).flatMap(({ id, label }) => (id === entry.condition ? [label] : []));
  const hint = [t(`line.kind.${colour}`), ...states, ...bonusWords(entry.bonuses), timeLeft(entry)];
  return { id: entry.id, label: lastingName(entry), colour, rounds: roundsOf(entry), hint };
}

function movementChips(gameState: GameState, { creature }: Fighter): object[] {
  const { tens, fives } = lineActor.of(creature);
  const chip = (feet: number, active: boolean): object => ({
    feet,
    active,
    flip: { five: feet === 5, active: !active },
    label: t(active ? "line.chipActive" : "line.chipSpent", { feet }),
  });
  const set = Array.from({ length: Math.max(tens, tensOf(gameState, creature)) }, (_, index) => chip(10, index < tens));
  return [...set, chip(5, fives > 0)];
}

function plight(gameState: GameState, fighter: Fighter): Text | null {
  const { creature } = fighter;
  if (isGone(gameState, fighter)) return t("line.out");
  if (vitality(creature, gameState) === "dying") {
    return kimActor.of(creature).stable ? t("kim.condition.stable") : t("kim.condition.dying");
  }
  const helpless = incapacity(creature, gameState);
  if (helpless) return helpless;
  if (lineActor.of(creature).surprised) return t("line.surprised");
  return isFlatFooted(gameState, creature) ? t("kim.condition.flatFooted") : null;
}

/** What dropping the user's token here would cost, said before they do it. */
function priceTag({ gameState, me }: Seat, card: Fighter): object | null {
  if (!me || !onBoard(gameState) || card.side === me.side || isGone(gameState, card)) return null;
  const cost = moveCost(gameState, me.creature, true, "auto");
  if (isOn(gameState, me.creature, card.creature) || obstacle(gameState, me.creature, cost)) return null;
  return { chips: chipsText(cost), provokes: cost.provokes !== undefined };
}

export function cardView(seat: Seat, fighter: Fighter): object {
  const { gameState, seen, me } = seat;
  const { creature, side, initiative, hidden } = fighter;
  const { uuid, name, img, system } = creature;
  const tokens = tokensOn(gameState, creature).filter((token) => seen.includes(token));
  const most = roomAround(creature, tokens.at(-1)?.creature ?? me?.creature ?? creature);
  const under = cardUnder(gameState, creature);
  const { value, max } = system.hp;
  const { luck, block } = kimActor.of(creature);
  return {
    uuid,
    name,
    img,
    side,
    hidden,
    initiative: initiative === null ? "–" : Math.round(initiative),
    current: gameState.fight()?.current?.id === fighter.id,
    gone: isGone(gameState, fighter),
    owned: gameState.owns(creature),
    plight: plight(gameState, fighter),
    numbers: gameState.knows(creature) && {
      hp: value,
      max,
      share: percentLeft(value, max),
      luck,
      block,
    },
    token: tokenView(seat, fighter),
    away: under !== undefined && seen.includes(under),
    tokens: tokens.map((token) => tokenView(seat, token)),
    crowd: tokens.length > 1 && { count: tokens.length, most, over: tokens.length > most },
    effects: lastingOn(creature).map((entry) => effectView(gameState, entry)),
    chips: movementChips(gameState, fighter),
    price: priceTag(seat, fighter),
  };
}
