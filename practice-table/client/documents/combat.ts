import { type Data, deepEqual, record } from "../../common/data.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, game, generation } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { strictOptions } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import type { ModelContext } from "../data/data-model.ts";
import { EmbeddedCollectionField, IntegerSortField } from "../data/fields.ts";
import { interfaceHalf } from "../game/interface.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { type DescendantEvent, Document } from "./document.ts";
import { MODE_OPTION } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import { type Schema, flag, identity, number, reference, typed } from "./schema-parts.ts";
import type { TokenDocument } from "./token.ts";
import { type TurnState, fireTurnEvents } from "./turn-events.ts";

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

export class Combat extends Document {
  declare scene: Scene | null;
  declare readonly combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState | undefined;
  declare previous: TurnState | undefined;

  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combat", "base"),
      scene: reference("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: new IntegerSortField(),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this.turns = [];
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  get settings(): Data {
    return record(game.settings.get("core", Combat.CONFIG_SETTING));
  }

  /** The order is sorted again only when the combatants change, not on every preparation. */
  override prepareDerivedData(): void {
    if (this.turns.length === 0) this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    return this.turns;
  }

  /** Called unbound. */
  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  /** Also makes every other encounter on this scene inactive. */
  activate(): Promise<Document[]> {
    const others = game.combats.combats.filter((combat) => combat.active && combat !== this);
    return Combat.updateDocuments([...others, this].map((combat) => ({ _id: combat.id, active: combat === this })));
  }

  private async _move(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  private _firstToAct(from: number): number {
    return this.turns.findIndex(
      (combatant, index) => index >= from && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  startCombat(): Promise<this> {
    return this._move("combatStart", 1, 0, 1);
  }

  nextTurn(): Promise<this> {
    const turn = this._firstToAct((this.turn ?? -1) + 1);
    return this.round === 0 || turn < 0 ? this.nextRound() : this._move("combatTurn", this.round, turn, 1);
  }

  nextRound(): Promise<this> {
    return this._move("combatRound", this.round + 1, this.turn === null ? null : Math.max(this._firstToAct(0), 0), 1);
  }

  previousTurn(): Promise<this> {
    if (this.round === 0) return Promise.resolve(this);
    return this.turn === 0
      ? this.previousRound()
      : this._move("combatTurn", this.round, (this.turn ?? this.turns.length) - 1, -1);
  }

  previousRound(): Promise<this> {
    if (this.round === 0) return Promise.resolve(this);
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this._move("combatRound", this.round - 1, turn, -1);
  }

  async endCombat(): Promise<this> {
    if (await interfaceHalf.confirm("End the encounter?", "End this encounter and empty the turn tracker?"))
      await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.update(
      { combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) },
      { turnEvents: false },
    );
    return this;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    const {
      formula,
      updateTurn = true,
      messageOptions = {},
    } = strictOptions("rollInitiative", options, ["formula", "updateTurn", "messageOptions"]);
    const Message = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    const { [MODE_OPTION]: mode, ...extras } = messageOptions;
    const currentId = this.combatant?.id;
    const updates: Data[] = [];
    const messages: object[] = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const speaker = Message.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = {
        speaker,
        flavor: `${escapeHTML(combatant.name)} rolls for Initiative!`,
        flags: { core: { initiativeRoll: true } },
        ...extras,
      };
      const secret = generation >= 14 ? "gm" : "gmroll";
      messages.push(
        (await roll.toMessage(data, {
          create: false,
          [MODE_OPTION]: mode ?? (combatant.hidden ? secret : undefined),
        })) ?? {},
      );
    }
    if (updates.length === 0) return this;
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    if (updateTurn && currentId)
      await this.update({ turn: this.turns.findIndex(({ id }) => id === currentId) }, { turnEvents: false });
    await Message.createDocuments(messages);
    return this;
  }

  private _unrolled(): Combatant[] {
    return this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id ?? ""),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this._unrolled().flatMap(({ id, isNPC }) => (isNPC && id ? [id] : [])),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed || "==combatants" in changed) this.setupTurns();
    this._noteTurn(options);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._asActiveGM(this.combatants.contents, "_onExit");
  }

  override _onCreateDescendantDocuments(...[, , documents, , options]: DescendantEvent): void {
    this.setupTurns();
    this._asActiveGM(documents, "_onEnter");
    this._noteTurn(options);
  }

  override _onUpdateDescendantDocuments(...[, , , , options]: DescendantEvent): void {
    this.setupTurns();
    this._noteTurn(options);
  }

  override _onDeleteDescendantDocuments(...[, , documents, , options]: DescendantEvent): void {
    this.setupTurns();
    this._asActiveGM(documents, "_onExit");
    this._noteTurn(options);
  }

  private _asActiveGM(combatants: Document[], event: "_onEnter" | "_onExit"): void {
    if (game.user.isActiveGM) for (const combatant of combatants) void this[event](combatant as Combatant);
  }

  private _noteTurn(options: Data): void {
    const [before, now] = [this.current, this._getCurrentState()];
    if (deepEqual(before, now)) return;
    this.previous = before;
    this.current = now;
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  /** Nobody awaits this: `nextTurn` resolves while the events are still running. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!previous || !current || !this.started) return;
    if (game.user.isActiveGM) await fireTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onEnter(_combatant: Combatant): Promise<void> {
    return Promise.resolve();
  }

  _onExit(_combatant: Combatant): Promise<void> {
    return Promise.resolve();
  }

  _onStartRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onEndRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
}
