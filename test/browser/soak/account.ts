/** What the numbers should be, worked out from the server's log alone, with none of the system's code. */

export function cardsIn(writes) {
  return writes
    .filter(({ type, action }) => type === "ChatMessage" && action === "create")
    .flatMap(({ data }) => data)
    .filter(({ type }) => type === "card");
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
    const orders = system.orders.map((order) => ({ ...order, change: changes[order.change] }));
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
    const receipts = type === "Actor" && `Actor.${data[0]._id}` === actor ? data[0].system?.receipts : [];
    for (const { id, state } of receipts ?? []) states.set(id, state);
  }
  const worth = ({ type, data }) =>
    ({ "cards.draw": data.keepLast ? 1 : data.cards?.length, "cards.play": -1, "cards.discard": -1 })[type] ?? 0;
  return cardsIn(writes)
    .flatMap(({ _id, system }) => system.changes.map((change, index) => [change, states.get(`${_id}.${index}`)]))
    .reduce((sum, [change, state]) => sum + (change.actor === actor && state === "applied" ? worth(change) : 0), 0);
}
