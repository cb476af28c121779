import { bindControls } from "../applications/controls";
import { withErrorNotice } from "../display/notices";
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
        worldEdits,
        ...order
      } = JSON.parse(button.dataset.hbOrder ?? "{}") as OrderButton["order"];
      const message = game.messages.get(id ?? "");
      // The card is redrawn between the halves of a double click, and the second would land on the opposite order.
      if (!message || event.detail > 1) return;
      void withErrorNotice(async () => {
        const { correctWorldEdits, sendCommands } = await import("../writes/corrections");
        const give = (): Promise<void> => sendCommands(message, changes, order);
        await (worldEdits ? correctWorldEdits(message, order.undo, give).then(() => redraw(message)) : give());
      });
    });
  }
}
