import { rollInitiative } from "../combat/initiative";
import { catchUp, endFight, upkeepDone } from "../combat/progress";
import { sideOf, SIDES } from "../combat/sides";
import { politely } from "../i18n";
import { table } from "../table";

type AnyCombatant = Combatant.Implementation;

/** Turn order, and thin delegation of every turn event to upkeep. */
export class HouseboxCombat extends Combat {
  /** Core may call this unbound. Ties fall the same way on every client. */
  protected override _sortCombatants(a: AnyCombatant, b: AnyCombatant): number {
    const { lowestFirst, bySide } = table.ruleset.initiative;
    const rank = ({ initiative }: AnyCombatant): number =>
      typeof initiative === "number" ? initiative * (lowestFirst ? 1 : -1) : Number.MAX_SAFE_INTEGER;
    const sides = bySide ? SIDES.indexOf(sideOf(a)) - SIDES.indexOf(sideOf(b)) : 0;
    const names = (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true });
    return rank(a) - rank(b) || sides || names || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await politely(() => rollInitiative(this, [ids].flat()));
    return this;
  }

  /** A new round reorders the tracker, so a quick second click waits for that. */
  override async nextTurn(): Promise<this> {
    await upkeepDone();
    return super.nextTurn();
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (
      "flags" in changed &&
      table.ruleset.initiative.bySide &&
      foundry.utils.hasProperty(changed, "flags.housebox.sides")
    )
      this.setupTurns();
    if ("round" in changed || "turn" in changed) void catchUp(this);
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
    if (this.started) void endFight(this);
  }
}
