import { DATA_VERSION } from "../../engine/schema/format";
import { loadActions } from "../../engine/scripts";
import { bindCard } from "../chat/bind";
import {
  drawn,
  isFolded,
  isQuiet,
  isSecondAnswer,
  mayRead,
  noteEdit,
  noteMessage,
  parentOf,
  redraw,
  redrawScoped,
  storedOf,
} from "../chat/messages";
import { notifyIfFolded } from "../chat/notify";
import { actionsOn, cardView } from "../chat/view";
import { render } from "../display/templates";
import { afterDice } from "../integrations/dice-so-nice";
import { formatOf } from "../migration/formats";
import { worldVersion } from "../migration/lock";
import { gameState } from "../world/game-state";
import { settleBeforeDeleting } from "../writes/pending";
import { carryOut } from "../writes/writer";

/** The ids that this client has seen created, and not deleted since. */
const created = new Set<string | null>();

export class HouseboxMessage extends ChatMessage {
  /** Clearing the log comes here too. */
  static override async deleteDocuments(
    ids: readonly string[] = [],
    operation: ChatMessage.Database.DeleteDocumentsOperation = {},
  ): Promise<ChatMessage.Stored[]> {
    const doomed = operation.deleteAll ? game.messages.contents : ids.flatMap((id) => game.messages.get(id) ?? []);
    return (await settleBeforeDeleting(doomed))
      ? ((await super.deleteDocuments(ids, operation)) as ChatMessage.Stored[])
      : [];
  }

  /** Orders and folded replies have no place of their own in the log, and a secret card leaves no placeholder. */
  override get visible(): boolean {
    const stored = storedOf(this);
    if (!stored) return super.visible && !isSecondAnswer(this);
    const isSecret = Boolean(stored.card.only ?? stored.card.fold) && !mayRead(this);
    return super.visible && !isQuiet(this) && !isSecret && !isFolded(this);
  }

  /** Core draws the frame and keeps the privacy; the card fills the content. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    drawn.add(this);
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    // A card that is still to be migrated may hold phrases that are gone, so it keeps its stored content until then.
    const isMigrated = Math.max(formatOf(this), worldVersion()) >= DATA_VERSION;
    if (content && storedOf(this) && isMigrated && this.isContentVisible && mayRead(this)) {
      try {
        await loadActions(gameState, actionsOn(this));
        content.innerHTML = await render("foundry/chat/card", cardView(this));
        bindCard(content);
        html.classList.add("housebox-message");
      } catch (error) {
        // A hand-made card that cannot be drawn keeps its stored content, and does not take the log down with it.
        console.warn(error);
      }
    }
    // Core shows a blank for each secret roll, and a second blank after an attack would say that it hit.
    if (storedOf(this) && !mayRead(this) && this.rolls.length > 0) content?.replaceChildren();
    return html;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    // Core may let a second message with a fixed id replace the first. It then counts as an edit of that one.
    if (storedOf(this) && created.has(this.id)) {
      noteEdit(this);
      drawn.add(this);
      return redraw(this);
    }
    created.add(this.id);
    noteMessage(this);
    super._onCreate(data, options, userId);
    if (!storedOf(this)) return;
    redraw(parentOf(this));
    // A button with a scope is on other cards too.
    if (storedOf(this)?.answers) redrawScoped();
    notifyIfFolded(this);
    afterDice(this, () => void carryOut(this));
  }

  /** An edit is drawn, and sets no writer to work. */
  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if ("system" in changed) noteEdit(this);
    super._onUpdate(changed, options, userId);
    redraw(parentOf(this));
  }

  protected override _onDelete(options: ChatMessage.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    created.delete(this.id);
    redraw(parentOf(this));
  }
}
