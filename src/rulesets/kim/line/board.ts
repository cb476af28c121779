import type { Context } from "../../../engine/action";
import { equippedOf } from "../../../engine/creature";
import { seenFighters, type GameState } from "../../../engine/game-state";
import { s, type Values } from "../../../engine/schema";
import { t, type Text } from "../../../engine/text";
import type { Window } from "../../../engine/view";
import { weaponOf } from "../weapons";
import { areaView } from "./areas";
import { cardView, tokenView, type Seat } from "./cards";
import { lineActor, lineSettings } from "./model";
import { caughtBy, standsGuard } from "./places";
import { cardUnder, onBoard } from "./standing";
import { attackDeeds, moveDeeds, spellDeeds } from "./tray";

/** With more cards than this they are drawn smaller, so that two rows fit. */
const ONE_ROW = 8;

const STATE = {
  /** The turn in which `playing` and `picked` were chosen. Each new turn forgets them. */
  turn: s.text(),
  playing: s.text(),
  picked: s.text(),
  item: s.text(),
  free: s.bool(),
  marking: s.bool(),
  area: s.list(s.text()),
  spared: s.text(),
};
type State = Values<typeof STATE>;

function turnOf(gameState: GameState): string {
  const fight = gameState.fight();
  return `${fight?.round}.${fight?.current?.id}`;
}

function seatAt(gameState: GameState, state: State): Seat {
  const fight = gameState.fight();
  const seen = seenFighters(gameState);
  const { playing, picked } = state.turn === turnOf(gameState) ? state : { playing: "", picked: "" };
  const find = (uuid: string | undefined): Seat["me"] => seen.find(({ creature }) => creature.uuid === uuid);
  const mine = seen.filter(({ creature }) => gameState.owns(creature));
  const me = find(playing) ?? mine.find(({ id }) => id === fight?.current?.id) ?? mine[0];
  const under = me && cardUnder(gameState, me.creature);
  return {
    gameState,
    seen,
    me,
    picked: find(picked) ?? find(gameState.targets()[0]?.uuid) ?? find(under?.creature.uuid),
  };
}

function hintFor({ gameState, picked }: Seat, { marking, area }: State): Text | null {
  if (marking) return area.length > 0 ? null : t("line.area.how");
  if (picked) return null;
  return onBoard(gameState) ? t("line.how") : t("line.howBeside");
}

function trayOf(seat: Seat, state: State): object {
  const { gameState, me, picked } = seat;
  const weapon = me && (weaponOf(me.creature, state.item) ?? weaponOf(me.creature, ""));
  const item = weapon?.id ?? "";
  const free = gameState.isGM && state.free;
  const subject = (picked ?? me)?.creature;
  const weapons = me ? equippedOf(me.creature, "weapon") : [];
  return {
    item,
    free,
    hint: hintFor(seat, state),
    me: me && { name: me.creature.name, uuid: me.creature.uuid, token: tokenView(seat, me) },
    weapons: weapons.map(({ id, name }) => ({ name, chosen: id === item, choice: { values: { item: id } } })),
    ...(state.marking
      ? areaView(seat, state, item)
      : {
          deeds: me
            ? [...attackDeeds(seat, me, weapon), ...moveDeeds(seat, me, item, free), ...spellDeeds(seat, me)]
            : [],
        }),
    subject: subject && {
      name: subject.name,
      uuid: subject.uuid,
      owned: gameState.owns(subject),
      guards: standsGuard(subject),
      surprised: lineActor.of(subject).surprised,
      play: subject.uuid !== me?.creature.uuid && {
        values: { turn: turnOf(gameState), playing: subject.uuid, picked: "" },
      },
    },
  };
}

const board: Window = {
  title: t("line.name"),
  template: "rulesets/kim/line/board",
  width: 1000,
  state: STATE,
  context(view) {
    const { gameState } = view;
    const state = view.state as State;
    const seat = seatAt(gameState, state);
    const fight = gameState.fight();
    const current = seat.seen.find(({ id }) => id === fight?.current?.id);
    const area = state.marking ? state.area : [];
    const caught = caughtBy(gameState, area);
    const kept = { turn: turnOf(gameState), playing: seat.me?.creature.uuid ?? "" };
    return {
      round: fight?.round ?? 0,
      turnOf: current?.creature.name,
      unrolled: gameState.isGM && fight?.round === 0 && fight.fighters.some(({ initiative }) => initiative === null),
      mayEnd: fight !== null && (gameState.isGM || (current !== undefined && gameState.owns(current.creature))),
      board: gameState.settings(lineSettings).mode === "board",
      crowded: seat.seen.length > ONE_ROW,
      marking: state.marking,
      toggleArea: { values: { marking: !state.marking, area: [], spared: "" } },
      toggleFree: { values: { free: !state.free } },
      cards: seat.seen.map((fighter) => {
        const { uuid } = fighter.creature;
        return {
          ...cardView(seat, fighter),
          ...(state.marking && { price: null }),
          picked: state.marking ? area.includes(uuid) : fighter === seat.picked,
          caught: caught.includes(fighter) && uuid !== state.spared,
          choice: state.marking ? { card: uuid } : { values: { ...kept, picked: uuid } },
        };
      }),
      tray: trayOf(seat, state),
    };
  },
};

/**
 * Changes what this user's window shows. `card` is added to the area, or taken out of it. A picked card
 * becomes the user's target, so that the sheet and the chat's buttons aim where the Line does.
 */
export function choose({ host, window }: Context, { values, card }: { values: object; card: string }): void {
  const { area = [] } = (window?.state ?? {}) as { area?: string[] };
  const toggled = area.includes(card) ? area.filter((uuid) => uuid !== card) : [...area, card];
  if ("picked" in values) host.targetForTurn(String(values.picked));
  window?.set(card ? { area: toggled, spared: "" } : values);
}

export default board;
