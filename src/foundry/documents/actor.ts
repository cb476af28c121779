import { icon } from "../../engine/ids";
import { isRecord } from "../../engine/schema";
import { messageIdOf, receiptsOf, type Receipt } from "../../engine/writes/receipts";
import { withTypedHitPoints } from "../../mechanics/hit-points/typed-loss";
import { refreshViews } from "../applications/refresh";
import { redraw } from "../chat/messages";
import { withErrorNotice } from "../display/notices";
import { gameState, viewOf } from "../world/game-state";
import { mirrorStatuses } from "../world/statuses";
import { adjustByHand } from "../writes/by-hand";
import { needsMending, noteUpdate, trueLedger, writeIn } from "../writes/history";
import { newLedger, ownLedger } from "../writes/imports";
import { checkAgain } from "../writes/watch";
import { mend } from "../writes/writer";

/** The receipts that each actor's cards were last drawn with, by its UUID. */
const drawnWith = new Map<string, Set<string>>();

function redrawCards(uuid: string, receipts: readonly Receipt[]): void {
  const before = drawnWith.get(uuid) ?? new Set();
  const now = new Set(receipts.map(({ id, state, factor }) => `${id} ${state} ${factor}`));
  drawnWith.set(uuid, now);
  const moved = [...now].filter((mark) => !before.has(mark)).concat([...before].filter((mark) => !now.has(mark)));
  for (const mark of moved) redraw(game.messages.get(messageIdOf(mark)));
}

/** Only in a game that works out its own bar can an item, such as Toughness, fell or raise a creature. */
function followItems(actor: Actor.Implementation, collection: string): void {
  if (collection !== "items" || actor.pack) return;
  noteUpdate(actor);
  void mirrorStatuses(actor, Boolean(gameState.ruleset.bar));
}

export class HouseboxActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const pictures: Record<string, string> = { monster: icon("foes/daemon-skull"), loot: icon("locked-chest") };
    const img = pictures[data.type] ?? icon("hooded-figure");
    return { img, texture: { src: img } };
  }

  /** A character or a chest is the same one wherever its token stands; each token of a monster is its own. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.updateSource({ system: newLedger() });
    const [isCharacter, isLoot] = [this.type === "character", this.type === "loot"];
    const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const { NONE, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const usual = {
      actorLink: isCharacter || isLoot,
      disposition: isCharacter ? FRIENDLY : isLoot ? NEUTRAL : HOSTILE,
      displayBars: isLoot ? NONE : OWNER,
      displayName: OWNER_HOVER,
      // Without it a player sees nothing of a scene with Foundry's default settings.
      "sight.enabled": isCharacter,
    };
    // Whatever the data gives is kept, whether its keys are nested or dotted.
    const given = foundry.utils.expandObject(data);
    const unset = Object.entries(usual).filter(([key]) => !foundry.utils.hasProperty(given, `prototypeToken.${key}`));
    if (unset.length > 0) this.updateSource({ prototypeToken: foundry.utils.expandObject(Object.fromEntries(unset)) });
  }

  /** Hit points that are typed lower undo first aid, as damage does. The writer's own updates have seen to that already. */
  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const system: unknown = changed.system;
    if (isRecord(system) && options.recursive === false) Object.assign(system, ownLedger(this));
    if (isRecord(system) && !("lastWrite" in system) && isRecord(system.hp) && typeof system.hp.value === "number") {
      const along = withTypedHitPoints(viewOf(this).system.hp.value, system.hp.value, gameState);
      foundry.utils.mergeObject(system, along, { overwrite: false });
    }
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    refreshViews();
    const system: unknown = changed.system;
    if (!isRecord(system) || this.pack) return;
    const write = writeIn(options);
    noteUpdate(this, write);
    checkAgain();
    if (write && needsMending(this)) void mend(this, write.message);
    if ("receiptSlots" in system || "writes" in system) redrawCards(this.uuid, receiptsOf(trueLedger(this), this.uuid));
    void mirrorStatuses(this, "hp" in system || gameState.ruleset.id in system);
  }

  protected override _onCreateDescendantDocuments(...event: Actor.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...event);
    followItems(this, event[1]);
  }

  protected override _onUpdateDescendantDocuments(...event: Actor.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...event);
    followItems(this, event[1]);
  }

  protected override _onDeleteDescendantDocuments(...event: Actor.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...event);
    followItems(this, event[1]);
  }

  /** Damage typed into a token's bar goes through the rules like any other, and can be undone. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    const { bar } = gameState.ruleset;
    if (attribute !== "hp" || !(bar ?? isDelta)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const by = isDelta ? value : value - viewOf(this).system.hp.value;
    await withErrorNotice(() => adjustByHand(this, "hp.value", by));
    return this;
  }
}
