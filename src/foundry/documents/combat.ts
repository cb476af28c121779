import { SIDES } from "../../engine/game-state";
import { stepPhase } from "../../mechanics/rounds/phases";
import { markPhase, needPhaseKeeper, phaseOf, phasesInPlay } from "../combat/phases";
import { catchUp, enqueue, upkeepDone } from "../combat/progress";
import { sideOf } from "../combat/sides";
import { withErrorNotice } from "../display/notices";
import { mayWrite } from "../migration/lock";
import { gameState } from "../world/game-state";
import { targetForTurn } from "../world/targets";

type AnyCombatant = Combatant.Implementation;

const BY_NAME = new Intl.Collator("en", { numeric: true });

/** Turn order, and thin delegation of every turn event to upkeep. */
export class HouseboxCombat extends Combat {
  #ending?: Promise<unknown>;
  #turning?: Promise<this>;
  #rounds: Promise<unknown> = Promise.resolve();

  /** Core may call this unbound. Ties fall the same way on every client. */
  protected override _sortCombatants(a: AnyCombatant, b: AnyCombatant): number {
    const { lowestFirst, bySide } = gameState.ruleset.initiative;
    const rank = ({ initiative }: AnyCombatant): number =>
      typeof initiative === "number" && phasesInPlay().length === 0
        ? initiative * (lowestFirst ? 1 : -1)
        : Number.MAX_SAFE_INTEGER;
    const sides = bySide ? SIDES.indexOf(sideOf(a)) - SIDES.indexOf(sideOf(b)) : 0;
    const names = BY_NAME.compare(a.name ?? "", b.name ?? "");
    return rank(a) - rank(b) || sides || names || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await withErrorNotice(async () => (await import("../combat/initiative")).rollInitiative(this, [ids].flat()));
    return this;
  }

  override nextTurn(): Promise<this> {
    return this.#stepTurn(1, () => super.nextTurn());
  }

  override previousTurn(): Promise<this> {
    return this.#stepTurn(-1, () => super.previousTurn());
  }

  override nextRound(): Promise<this> {
    return this.#stepRound(() => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.#stepRound(() => super.previousRound());
  }

  /** Upkeep may reorder the tracker, so a step waits for it. A click made meanwhile was aimed at the old turn, and is dropped. */
  #stepTurn(by: 1 | -1, step: () => Promise<this>): Promise<this> {
    return (this.#turning ??= this.#rounds
      .then(upkeepDone)
      .then(() => (phasesInPlay().length > 0 ? this.#stepPhase(by) : step()))
      .finally(() => (this.#turning = undefined)));
  }

  /** Each click counts, from the round and order that the one before it left. */
  #stepRound(step: () => Promise<this>): Promise<this> {
    const done = this.#rounds.then(upkeepDone).then(() => (game.combats.has(this.id ?? "") ? step() : this));
    this.#rounds = done.catch(() => undefined);
    return done;
  }

  /** A fight that has begun ends without core's question, since its last card can bring it back. */
  override async endCombat(): Promise<this> {
    if (!this.started || !mayWrite()) return super.endCombat();
    // A double click ends it once.
    await (this.#ending ??= this.#rounds
      .then(upkeepDone)
      .then(() => this.delete())
      .finally(() => (this.#ending = undefined)));
    return this;
  }

  /** A mark for another round changes nothing until core has moved the round, so nobody sees a phase in between. */
  async #stepPhase(by: 1 | -1): Promise<this> {
    await withErrorNotice(async () => {
      needPhaseKeeper();
      if (!this.started) return by > 0 && this.startCombat();
      const to = stepPhase(phasesInPlay(), phaseOf(this), by);
      if (to.round > this.round) return this.nextRound();
      const leaves = to.round < this.round;
      await markPhase(this, to);
      return leaves && this.previousRound();
    });
    return this;
  }

  /** In a round of phases it is never one combatant's turn, whatever core's round controls propose. */
  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Combat["_preUpdate"]>
  ): ReturnType<Combat["_preUpdate"]> {
    if ("turn" in changed && phasesInPlay().length > 0) changed.turn = null;
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (
      "flags" in changed &&
      gameState.ruleset.initiative.bySide &&
      foundry.utils.hasProperty(changed, "flags.housebox.sides")
    )
      this.setupTurns();
    if (("round" in changed || "turn" in changed) && this.id === game.combat?.id) targetForTurn();
    const newPhase = foundry.utils.hasProperty(changed, "flags.housebox.phase");
    if ("round" in changed || "turn" in changed || newPhase) void catchUp(this);
  }

  protected override async _onEnter(combatant: AnyCombatant): Promise<void> {
    await super._onEnter(combatant);
    void catchUp(this);
  }

  protected override async _onExit(combatant: AnyCombatant): Promise<void> {
    await super._onExit(combatant);
    void catchUp(this);
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (this.started) void enqueue(async () => (await import("../combat/ending")).closeFight(this));
  }
}
