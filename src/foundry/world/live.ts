import { refreshViews } from "../applications/refresh";
import { noteHealth } from "../canvas/floating";
import { redraw } from "../chat/messages";
import { catchUp } from "../combat/progress";
import { checkAgain } from "../writes/watch";
import { forgetRules, gameLoaded, gameState } from "./game-state";
import { forgetHouseRules, isWorldRule } from "./house-rules";
import { registerStatuses } from "./statuses";
import { onTokenTargeted } from "./targets";
import { mirrorLights } from "./token-light";

/** How many of the newest cards are drawn again when something that they all depend on changes. */
const RECENT_CARDS = 25;

function redrawRecentCards(): void {
  for (const message of game.messages.contents.slice(-RECENT_CARDS)) redraw(message);
}

function prepareActors(): void {
  for (const actor of game.actors) actor.reset();
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) token.actor?.reset();
}

/** The rules that actors were last prepared under. */
let preparedUnder = "[]";

/** A house rule takes effect at once, and nothing is written. Call it too once the world's items exist. */
export function onHouseRulesChanged(): void {
  forgetHouseRules();
  const now = JSON.stringify(gameState.houseRules());
  if (now === preparedUnder) return;
  preparedUnder = now;
  prepareActors();
  noteHealth();
  mirrorLights();
}

/** A new game or switch takes effect at once: every actor is prepared again, and nothing is written. */
export function onSettingChanged(key: string): void {
  forgetRules();
  if (game.ready && key === "dataVersion") for (const message of game.messages) redraw(message);
  if (!game.ready || ["welcomed", "dataVersion", "addOns"].includes(key)) return;
  void gameLoaded();
  refreshViews();
  if (key.endsWith(".state")) return;
  registerStatuses();
  preparedUnder = JSON.stringify(gameState.houseRules());
  prepareActors();
  for (const combat of game.combats) combat.setupTurns();
  noteHealth();
  mirrorLights();
  void ui.actors.render();
  void ui.combat.render();
  redrawRecentCards();
}

/** Who writes, who runs upkeep and whether a pending change can be applied all depend on who is online. */
function onPresence(user: User.Implementation, connected: boolean): void {
  redrawRecentCards();
  checkAgain();
  if (user.isGM && !connected && game.combats.active) void catchUp(game.combats.active);
}

/** Keeps open windows in step with whatever they show beyond their own document. */
export function watchGameState(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Combat", "Combatant", "Item", "ActiveEffect"] as const)
      Hooks.on(`${verb}${name}`, refreshViews);
    Hooks.on(`${verb}Item`, (item: Item.Implementation) => void (isWorldRule(item) && onHouseRulesChanged()));
  }
  // A sheet's odds depend on how far away the target is.
  Hooks.on(
    "updateToken",
    (_, { x, y }) => void (game.user.targets.size > 0 && (x ?? y) !== undefined && refreshViews()),
  );
  Hooks.on("createActor", refreshViews);
  Hooks.on("deleteActor", refreshViews);
  // A change to a creature that has gone is no longer waited for, and its card says so.
  for (const hook of ["deleteActor", "deleteToken"] as const) {
    Hooks.on(hook, () => {
      checkAgain();
      redrawRecentCards();
    });
  }
  Hooks.on("targetToken", (user, _token, targeted) => {
    if (user === game.user) onTokenTargeted(targeted);
  });
  Hooks.on("userConnected", onPresence);
}
