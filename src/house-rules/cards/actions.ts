import { actorAction, type Action, type ActorContext, type ButtonContext } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { isFighting, presentRound } from "../../engine/game-state";
import { s, type Shape, type Values } from "../../engine/schema";
import { hasBarrier } from "./effects";
import { procedures } from "./load";
import { deckData, GIFT_KINDS, PLACES, TRAITS, type Spell } from "./model";
import type * as Procedures from "./procedures";

type Body<S extends Shape> = (
  context: ActorContext,
  args: Values<S>,
) => ChatCard | undefined | Promise<ChatCard | undefined>;

interface Rules<S extends Shape> {
  gmOnly?: boolean;
  deed?: boolean;
  offered?: true;
  isStale?(moment: ButtonContext, args: Values<S>): boolean;
}

/** An action whose first argument is its main one, and whose body is loaded when it is first used. */
function action<S extends Shape>(
  args: S,
  body: (loaded: typeof Procedures) => Body<NoInfer<S>>,
  rules: Rules<NoInfer<S>> = {},
): Action {
  return actorAction<S>({
    args,
    main: Object.keys(args)[0],
    ...rules,
    run: async (context, values) => body(await procedures())(context, values),
  });
}

/** A button about a card in play is good while the card is there and passes the test, and in its own round if it names one. */
function unless(
  isOpen: (spell: Spell) => boolean = () => true,
): (moment: ButtonContext, args: { card: string; round?: string }) => boolean {
  return ({ actor, gameState }, { card, round }) => {
    const spell = actor && deckData.of(actor).play.find(({ code }) => code === card);
    return !spell || !isOpen(spell) || Boolean(round && round !== presentRound(gameState));
  };
}

const deed = true;
const gmOnly = true;
const round = s.text();
const card = s.text();
const aceHigh = s.bool();
const split = s.list(s.int(1, { min: 1 }));
const COUNT = { min: 0, max: 52 };

export const ACTIONS = {
  castCard: action(
    {
      card,
      aceHigh,
      asOwnSuit: s.bool(),
      split,
      modifier: s.modifier(),
      /** The sheet asks how to split a Queen's dice, or shows the whole card first. A macro is asked nothing. */
      ask: s.choice(["", "split", "all"]),
    },
    ({ castCard }) => castCard,
    { deed },
  ),
  castNonStandard: action(
    {
      sentence: s.text(),
      cards: s.list(card),
      aceHigh,
      asOwnSuit: s.bool(),
      components: s.text(),
      cost: s.optionalInt({ min: 0 }),
      trait: s.choice(TRAITS),
    },
    ({ castNonStandard }) => castNonStandard,
    { deed },
  ),
  useCard: action({ item: s.text() }, ({ useCard }) => useCard, { deed }),

  dealCard: action({ card }, ({ dealCard }) => dealCard),
  dropCard: action({ item: s.text() }, ({ dropCard }) => dropCard),
  drawCard: action({ count: s.int(1, { ...COUNT, min: 1 }) }, ({ drawCard }) => drawCard),
  redrawCard: action({ card }, ({ redrawCard }) => redrawCard, {
    isStale: ({ actor }, { card }) => !actor || !deckData.of(actor).redraws.some((code) => code === card),
  }),
  dealHand: action({ count: s.optionalInt(COUNT) }, ({ dealHand }) => dealHand, { gmOnly }),
  moveCard: action({ card, to: s.choice(["", ...PLACES]), aceHigh }, ({ moveCard }) => moveCard, { gmOnly }),

  releaseCard: action(
    {
      card,
      at: s.choice(["targets", "self", "nobody"]),
      split,
      last: s.bool(),
      /** The targets are meant, whichever side they are on. */
      sure: s.bool(),
      /** For a GM: they are in reach, whatever the map says. */
      anyway: s.bool(),
    },
    ({ releaseCard }) => releaseCard,
    { deed, isStale: unless(({ owed }) => owed) },
  ),
  shareCard: action({ card, with: s.list(s.text()), round }, ({ shareCard }) => shareCard, { deed, isStale: unless() }),
  pushWithCard: action({ card, round }, ({ pushWithCard }) => pushWithCard, { deed, isStale: unless() }),
  resistMove: action(
    { paces: s.int(0, { min: 0 }), ifSaved: s.int(0, { min: 0 }), caster: s.text() },
    ({ resistMove }) => resistMove,
    {
      offered: true,
    },
  ),
  paintBarrier: action({ card }, ({ paintBarrier }) => paintBarrier, {
    isStale: unless((spell) => hasBarrier(spell) && !spell.map),
  }),
  meetBarrier: action({ card, caster: s.text() }, ({ meetBarrier }) => meetBarrier),
  crossBarrier: action({ card }, ({ crossBarrier }) => crossBarrier, { isStale: unless(hasBarrier) }),
  shelterBehindBarrier: action({ card }, ({ shelterBehindBarrier }) => shelterBehindBarrier, {
    isStale: unless(hasBarrier),
  }),
  dropCardEffect: action({ card, from: s.text(), kind: s.choice(GIFT_KINDS) }, ({ dropCardEffect }) => dropCardEffect),
  concentrateOnCard: action({ card }, ({ concentrateOnCard }) => concentrateOnCard, {
    deed,
    isStale: (moment, args) =>
      unless()(moment, args) || Boolean(moment.actor && deckData.of(moment.actor).concentrating),
  }),
  dismissCard: action({ card }, ({ dismissCard }) => dismissCard, { deed }),
  nextCardRound: action({}, ({ nextCardRound }) => nextCardRound),
  settleCards: action({}, ({ settleCards }) => settleCards, {
    isStale: ({ actor, gameState }) => !actor || deckData.of(actor).play.length === 0 || isFighting(actor, gameState),
  }),
};
