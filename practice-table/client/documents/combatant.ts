import { DEFAULT_TOKEN, DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import { CONFIG, game } from "../core/globals.ts";
import type { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { Operation } from "./requests.ts";
import { type Schema, flag, identity, image, number, reference, text, typed } from "./schema-parts.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** Points the turn at whoever has it now, in the order that `combatants` will have. */
function keepTurn(operation: Operation, combatants: (now: Combatant[]) => Combatant[]): Promise<void> {
  const combat = operation.parent as Combat;
  const order = combatants(combat.turns).sort(combat._sortCombatants);
  const next = combat.turns.slice(combat.turn ?? 0).find((combatant) => order.includes(combatant));
  if (combat.combatant) operation.combatTurn ??= next ? order.indexOf(next) : 0;
  return Promise.resolve();
}

export class Combatant extends Document {
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combatant", "base"),
      actorId: reference("Actor", { idOnly: true }),
      tokenId: reference("Token", { idOnly: true }),
      sceneId: reference("Scene", { idOnly: true }),
      name: text(),
      img: image(null),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  static override _preCreateOperation(documents: Document[], operation: Operation): Promise<void> {
    return keepTurn(operation, (now) => [...now, ...(documents as Combatant[])]);
  }

  static override _preDeleteOperation(documents: Document[], operation: Operation): Promise<void> {
    return keepTurn(operation, (now) => now.filter((combatant) => !documents.includes(combatant)));
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.combat?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    const { token } = this;
    this.name ||= token?.name ?? this.actor?.name ?? "Unknown combatant";
    this.img ??= token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return CONFIG.Dice.rolls[0].create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }
}
