/** Support for other people's modules. Each part waits for a hook that only its module calls, or for that module to be active. */
import { mapForBabele } from "./babele";
import { keepDiceSecret } from "./dice-so-nice";
import { describeToItemPiles, mayDropOnPile, mayTakeFromPile, TAKING_HOOKS } from "./item-piles";

/** Another module's hooks are not in Foundry's declarations. */
const hooks = Hooks as unknown as { on(name: string, listener: (...given: never[]) => void): void };

/** A module that has changed costs its own integration and a line in the console, and play goes on. */
function on<Given extends unknown[]>(hook: string, listener: (...given: Given) => unknown): void {
  hooks.on(hook, (...given) => {
    void (async () => listener(...(given as unknown as Given)))().catch((error: unknown) =>
      console.warn(`Housebox's listener to ${hook} failed.`, error),
    );
  });
}

export function registerIntegrations(): void {
  on("babele.init", mapForBabele);
  // Version 5 heeds the second of these, and version 6 the first.
  on("diceSoNiceMessagePreProcess", keepDiceSecret);
  on("diceSoNiceMessageProcessed", keepDiceSecret);
  on("tokenActionHudCoreApiReady", async (core: never) => (await import("./token-action-hud")).offerToHud(core));
  on("item-piles-ready", describeToItemPiles);
  hooks.on("item-piles-preDropItemDetermined", mayDropOnPile);
  for (const hook of TAKING_HOOKS) hooks.on(hook, mayTakeFromPile);
  on("housebox.action", async (message: never, details: never) => {
    if (game.modules.get("autoanimations")?.active)
      await (await import("./automated-animations")).animate(message, details);
  });
}
