import { actorAction, type Action, type ActorContext } from "../../rules/action";
import type { Card } from "../../rules/card";
import { s, type Shape, type Values } from "../../rules/schema";
import { GIFT_KINDS, PLACES, TRAITS } from "./model";
import type * as Procedures from "./procedures";

export function procedures(): Promise<typeof Procedures> {
  return import("./procedures");
}

type Body<S extends Shape> = (context: ActorContext, args: Values<S>) => Card | undefined | Promise<Card | undefined>;

/** An action whose first argument is its main one, and whose body is loaded when it is first used. */
function action<S extends Shape>(
  args: S,
  body: (loaded: typeof Procedures) => Body<NoInfer<S>>,
  gmOnly = false,
): Action {
  return actorAction<S>({
    args,
    main: Object.keys(args)[0],
    gmOnly,
    run: async (context, values) => body(await procedures())(context, values),
  });
}

const card = s.text();
const aceHigh = s.bool();
const split = s.list(s.int(1, { min: 1 }));
const COUNT = { min: 0, max: 52 };

export const ACTIONS: Record<string, Action> = {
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
  ),
  useCard: action({ item: s.text() }, ({ useCard }) => useCard),

  dealCard: action({ card }, ({ dealCard }) => dealCard),
  dropCard: action({ item: s.text() }, ({ dropCard }) => dropCard),
  drawCard: action({ count: s.int(1, { ...COUNT, min: 1 }) }, ({ drawCard }) => drawCard),
  redrawCard: action({ card }, ({ redrawCard }) => redrawCard),
  dealHand: action({ count: s.optionalInt(COUNT) }, ({ dealHand }) => dealHand, true),
  moveCard: action({ card, to: s.choice(["", ...PLACES]), aceHigh }, ({ moveCard }) => moveCard, true),

  releaseCard: action(
    { card, at: s.choice(["targets", "self", "nobody"]), split, last: s.bool() },
    ({ releaseCard }) => releaseCard,
  ),
  shareCard: action({ card, with: s.list(s.text()) }, ({ shareCard }) => shareCard),
  pushWithCard: action({ card }, ({ pushWithCard }) => pushWithCard),
  resistMove: action({ paces: s.int(0, { min: 0 }), ifSaved: s.int(0, { min: 0 }) }, ({ resistMove }) => resistMove),
  crossBarrier: action({ card }, ({ crossBarrier }) => crossBarrier),
  shelterBehindBarrier: action({ card }, ({ shelterBehindBarrier }) => shelterBehindBarrier),
  dropCardEffect: action({ card, from: s.text(), kind: s.choice(GIFT_KINDS) }, ({ dropCardEffect }) => dropCardEffect),
  concentrateOnCard: action({ card }, ({ concentrateOnCard }) => concentrateOnCard),
  dismissCard: action({ card }, ({ dismissCard }) => dismissCard),
  nextCardRound: action({}, ({ nextCardRound }) => nextCardRound),
  settleCards: action({}, ({ settleCards }) => settleCards),
};
