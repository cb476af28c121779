import { bindControls } from "../apps/controls";
import { politely } from "../i18n";
import { giveOrders } from "../writes/orders";
import type { OrderButton } from "./changes-view";

/** Makes a drawn card's buttons work. */
export function bindCard(content: HTMLElement): void {
  bindControls(content, {});
  for (const button of content.querySelectorAll<HTMLButtonElement>("button[data-hb-order]")) {
    button.addEventListener("click", (event) => {
      const { message: id, changes, ...order } = JSON.parse(button.dataset.hbOrder ?? "{}") as OrderButton["order"];
      const message = game.messages.get(id ?? "");
      // The card is redrawn between the halves of a double click, and the second would land on the opposite order.
      if (!message || event.detail > 1) return;
      void politely(() => giveOrders(message, changes, order));
    });
  }
}
