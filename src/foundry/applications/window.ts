import type { Creature } from "../../engine/creature";
import type { Lazy } from "../../engine/lazy";
import { refuse } from "../../engine/text";
import type { Window } from "../../engine/view";
import { gameState, scriptsLoaded, vocabularyLoaded } from "../world/game-state";

/** Opens a module's window by its full name, such as "party.sheet". */
export async function openWindow(name: string, options?: { actor?: Creature; state?: object }): Promise<void> {
  const [{ showWindow }] = await Promise.all([import("./module-window"), scriptsLoaded()]);
  if (name === "core.settings") return showWindow(name, (await import("./settings-window")).settingsWindow);
  if (name === "ownRules.list") {
    const [{ houseRulesWindow }] = await Promise.all([import("./house-rules"), vocabularyLoaded()]);
    return showWindow(name, houseRulesWindow);
  }
  const [id, key = ""] = name.split(".");
  const find = (): Window | Lazy<Window> | undefined =>
    gameState.modules.find((module) => module.id === id)?.windows?.[key];
  const found = find() ?? refuse("refusal.noAction", { action: name });
  const view = typeof found === "function" ? (await found()).default : found;
  await showWindow(name, view, options, () => Boolean(find()));
}
