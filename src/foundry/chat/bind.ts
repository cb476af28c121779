import { bindControls } from "../apps/controls";
import { politely } from "../display/notices";
import { moveWith } from "../writes/moves";
import { giveOrders } from "../writes/orders";
import type { OrderButton } from "./changes-view";
import { redraw } from "./messages";

/** Makes a drawn card's buttons work. */
export function bindCard(content: HTMLElement): void {
  bindControls(content, {});
  for (const button of content.querySelectorAll<HTMLButtonElement>("button[data-hb-order]")) {
    button.addEventListener("click", (event) => {
      const {
        message: id,
        changes,
        moves,
        ...order
      } = JSON.parse(button.dataset.hbOrder ?? "{}") as OrderButton["order"];
      const message = game.messages.get(id ?? "");
      // The card is redrawn between the halves of a double click, and the second would land on the opposite order.
      if (!message || event.detail > 1) return;
      const give = (): Promise<void> => giveOrders(message, changes, order);
      void politely(() => (moves ? moveWith(message, order.undo, give).then(() => redraw(message)) : give()));
    });
  }
}
