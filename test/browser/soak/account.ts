/** What the numbers should be, worked out from the server's log alone, with none of the system's code. */

/** Two tabs may answer one button in the same moment. Their answers share a key, and only the first counts. */
export function cardsIn(writes) {
  const keys = new Set();
  const counts = ({ system: { answers } }) => !answers || (!keys.has(answers) && keys.add(answers));
  return writes
    .filter(({ type, action }) => type === "ChatMessage" && action === "create")
    .flatMap(({ data }) => data)
    .filter((message) => message.type === "card" && counts(message));
}

/** Every change that should stand at the end, with its factor. It reads messages, and never a receipt. */
export function standingChanges(writes) {
  const cards = new Map();
  for (const { _id, system, _stats } of cardsIn(writes)) {
    cards.set(_id, {
      payer: system.actor,
      changes: system.changes.map((change) => ({ ...change, factor: 1, ordered: 0 })),
    });
    const { payer, changes } = cards.get(system.follows) ?? {};
    // Undo on a card that moved only the turn order names no change.
    const orders = system.orders
      .map((order) => ({ ...order, change: changes[order.change] }))
      .filter(({ change }) => change);
    const obey = ({ change, undo, factor }) => {
      if (_stats.createdTime <= change.ordered) return;
      Object.assign(change, { factor: undo ? 0 : factor, ordered: _stats.createdTime });
    };
    orders.filter(({ change }) => change.actor === payer).forEach(obey);
    // A hit does not come back unless its arrow is spent.
    const isPaid = changes?.every(({ actor, type, factor }) => actor !== payer || type === "heal" || factor > 0);
    orders.filter(({ change, undo }) => change.actor !== payer && (undo || isPaid)).forEach(obey);
  }
  return [...cards.values()].flatMap(({ changes }) => changes).filter(({ factor }) => factor > 0);
}

/** The upkeep cards that no step back has replaced with a notice. */
export function standingUpkeep(writes) {
  const cards = cardsIn(writes).filter(({ system }) => system.card.title?.key?.startsWith("moment."));
  const isNotice = ({ system }) => system.card.fold === "replace";
  const replaced = new Set(cards.filter(isNotice).map(({ system }) => system.follows));
  return cards.filter((each) => !isNotice(each) && !replaced.has(each._id)).map(({ system }) => system);
}

export function total(changes, actor, type) {
  return changes
    .filter((change) => change.actor === actor && change.type === type)
    .reduce((sum, { data, factor }) => sum + Math.floor((data.amount ?? 1) * factor), 0);
}

/**
 * How many cards a hand has gained. Whether a draw is refused depends on the race, so this takes the last word
 * of each receipt, and the test holds the piles against it.
 */
export function cardsGained(writes, actor) {
  const states = new Map();
  for (const { type, data } of writes) {
    const slots = type === "Actor" && `Actor.${data[0]._id}` === actor && data[0].system?.receiptSlots;
    for (const { id, state } of Object.values(slots || {}).flat()) states.set(id, state);
  }
  const worth = ({ type, data }) =>
    ({ "cards.draw": data.keepLast ? 1 : data.cards?.length, "cards.play": -1, "cards.discard": -1 })[type] ?? 0;
  return cardsIn(writes)
    .flatMap(({ _id, system }) => system.changes.map((change, index) => [change, states.get(`${_id}.${index}`)]))
    .reduce((sum, [change, state]) => sum + (change.actor === actor && state === "applied" ? worth(change) : 0), 0);
}
