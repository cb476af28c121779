/** A canvas without a map: the viewed scene's tokens, which a user can control and target. */
import { canvas, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { refuseMembers } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { connection } from "./connection.ts";

const controlled = new Set<Token>();
const placed = new WeakMap<TokenDocument, Token>();

export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id ?? "";
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene | null {
    return this.document.parent as Scene | null;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get targeted(): Set<User> {
    return new Set(game.users.filter((user) => user.targets.has(this)));
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.isOwner || this.controlled) return this.controlled;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    tokens.setTargets(targeted ? [...others, this.id] : others);
  }
}

refuseMembers("Token", Token.prototype, ["x", "y", "center", "bounds", "mesh", "w", "h"]);

function placeable(document: TokenDocument): Token {
  const token = placed.get(document) ?? new Token(document);
  placed.set(document, token);
  return token;
}

/** Records a user's targets on this client. */
export function showTargets(user: User, ids: string[]): void {
  const wanted = new Set(ids.flatMap((id) => tokens.get(id) ?? []));
  for (const token of new Set([...user.targets, ...wanted])) {
    if (wanted.has(token) === user.targets.has(token)) continue;
    if (wanted.has(token)) user.targets.add(token);
    else user.targets.delete(token);
    Hooks.callAll("targetToken", user, token, wanted.has(token));
  }
}

const tokens = {
  get placeables(): Token[] {
    return canvas.scene?.tokens.map(placeable) ?? [];
  },

  get controlled(): Token[] {
    return [...controlled];
  },

  get ownedTokens(): Token[] {
    return tokens.placeables.filter((token) => token.isOwner);
  },

  get(id: string | null): Token | undefined {
    const document = canvas.scene?.tokens.get(id);
    return document && placeable(document);
  },

  releaseAll(): void {
    for (const token of controlled) token.release();
  },

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const [given, current] = [[...ids], game.user.targets.ids];
    if (mode === "release")
      showTargets(
        game.user,
        current.filter((id) => !given.includes(id)),
      );
    else showTargets(game.user, mode === "acquire" ? [...current, ...given] : given);
    connection.send({ kind: "targets", tokens: game.user.targets.ids });
  },
};

export interface Canvas {
  scene: Scene | null;
  ready: boolean;
  tokens: typeof tokens;
  /** Follows the active scene, and lets go of tokens that are no longer on it. */
  refresh(): void;
}

function refresh(): void {
  const scene = game.scenes.viewed ?? null;
  const changed = scene !== canvas.scene;
  Object.assign(canvas, { scene, ready: scene !== null });
  for (const token of controlled) if (tokens.get(token.id) !== token) token.release();
  for (const user of game.users) showTargets(user, changed ? [] : user.targets.ids);
  if (changed && scene) Hooks.callAll("canvasReady", canvas);
}

export function installCanvas(): void {
  Object.assign(canvas, { scene: null, ready: false, tokens, refresh } satisfies Canvas);
  refuseMembers("canvas", canvas, [
    "grid",
    "stage",
    "app",
    "interface",
    "templates",
    "regions",
    "dimensions",
    "ping",
    "animatePan",
  ]);
}
