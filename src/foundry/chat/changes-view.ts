import { complete } from "../../rules/schema";
import { problems } from "../../rules/schema/validate";
import { t, type Text } from "../../rules/text";
import { changeType } from "../../rules/writes/ledger";
import { isHidden, nameOf } from "../world/creatures";
import { table } from "../world/table";
import { movesMayBe } from "../writes/moves";
import { costsOf, mayOrder, standingsOf, writerOf, type Standing } from "../writes/plan";
import { storedOf, type Message } from "./messages";

/** A button that gives orders about some of a message's changes. */
export interface OrderButton {
  label: Text;
  hint?: Text;
  pressed?: boolean;
  order: { message: string | null; changes: number[]; undo: boolean; factor: number; moves?: boolean };
}

interface ChangeRow {
  who: Text;
  text?: Text;
  state: string;
  status: Text;
  reason?: Text;
  orders: OrderButton[];
}

export interface ChangesView {
  changes: ChangeRow[];
  /** Undo or apply everything on the card. */
  orders: OrderButton[];
}

function orderButton(
  message: Message,
  standings: readonly Standing[],
  label: Text,
  undo: boolean,
  factor = 1,
): OrderButton[] {
  if (
    standings.length === 0 ||
    !standings.every((standing) => mayOrder(game.user, message, standing, { undo, factor }))
  )
    return [];
  return [{ label, order: { message: message.id, changes: standings.map(({ index }) => index), undo, factor } }];
}

function scaleButtons(message: Message, standing: Standing): OrderButton[] {
  const scales = [
    { factor: 0.5, label: "½", hint: t("card.half") },
    { factor: 2, label: "×2", hint: t("card.double") },
  ];
  return scales.flatMap(({ factor, label, hint }) => {
    const pressed = standing.state === "applied" && standing.receipt?.factor === factor;
    if (!changeType(table, standing.change.type)?.scales) return [];
    return orderButton(message, [standing], label, false, pressed ? 1 : factor).map((button) => ({
      ...button,
      hint,
      pressed,
    }));
  });
}

function rowOf(message: Message, standing: Standing, all: readonly Standing[], unpaid: boolean): ChangeRow[] {
  const { change, actor, receipt } = standing;
  const type = changeType(table, change.type);
  const isCost = change.actor === storedOf(message)?.actor && !type?.anyone;
  if (!type || (!type.describe && standing.state !== "refused") || (actor && !game.user.isGM && isHidden(actor)))
    return [];
  const data: Record<string, unknown> = complete(type.shape, change.data);
  if (type.scales && standing.state === "applied" && typeof data.amount === "number")
    data.amount = Math.floor(data.amount * (receipt?.factor ?? 1));
  const waits = standing.state === "pending";
  const state = !actor ? "gone" : waits && unpaid ? "void" : standing.state;
  const open = actor && !unpaid && !isCost && writerOf(actor);
  const withIt = all.filter((other) => other.actor === actor && other.state === "pending");
  const orders = open
    ? [...(waits ? orderButton(message, withIt, t("card.apply"), false) : []), ...scaleButtons(message, standing)]
    : [];
  const reason = state === "pending" && actor && !writerOf(actor) ? t("card.needsOwner") : receipt?.reason;
  return [
    {
      who: actor ? nameOf(actor) : t("card.someone"),
      text: problems(type.shape, change.data).length > 0 ? undefined : type.describe?.(data as never),
      state,
      status: t(`card.state.${state}`),
      reason,
      orders,
    },
  ];
}

/** An order for the whole card also covers what it did to the world or the turn order. */
function withItsMoves(buttons: OrderButton[]): OrderButton[] {
  return buttons.map((button) => ({ ...button, order: { ...button.order, moves: true } }));
}

/** Undo for a card that changed no actor, such as a milestone at which nobody gained. */
function movesButton(message: Message | undefined): OrderButton[] {
  const may = message && movesMayBe(message);
  if (!may) return [];
  const undo = may === "undone";
  const order = { message: message.id, changes: [], undo, factor: 1, moves: true };
  return [{ label: t(undo ? "card.undo" : "card.applyAgain"), order }];
}

/** What became of the changes on a card's revisions, and what this user may do about them. */
export function changesView(revisions: readonly Message[]): ChangesView {
  const changes = revisions.flatMap((message) => {
    const standings = standingsOf(message);
    const unpaid = costsOf(message, standings).some(({ state }) => state === "refused" || state === "undone");
    return standings.flatMap((standing) => rowOf(message, standing, standings, unpaid));
  });
  const message = revisions.findLast((each) => storedOf(each)?.changes.length);
  if (!message) return { changes, orders: movesButton(revisions.at(-1)) };
  const standings = standingsOf(message).filter(({ actor }) => actor);
  const among = (state: Standing["state"]): Standing[] => standings.filter((standing) => standing.state === state);
  const isCostWaiting = costsOf(message, standings).some(({ state }) => state === "pending");
  if (among("applied").length === 0) {
    const waiting = isCostWaiting || changes.length === 0 ? among("pending") : [];
    const again = among("undone").length > 0;
    return {
      changes,
      orders: withItsMoves(
        orderButton(message, again ? among("undone") : waiting, t(again ? "card.applyAgain" : "card.apply"), false),
      ),
    };
  }
  const whole = orderButton(
    message,
    [...among("applied"), ...among("pending"), ...among("undone")],
    t("card.undo"),
    true,
  );
  // Someone who may not undo the whole card may still take back what it did to their own creature.
  const own = among("applied").filter(
    ({ actor, change }) => actor?.isOwner && change.actor !== storedOf(message)?.actor,
  );
  return { changes, orders: whole.length > 0 ? withItsMoves(whole) : orderButton(message, own, t("card.undo"), true) };
}
