import { SYSTEM_ID } from "./engine/ids";
import { provideHost } from "./foundry/actions/context";
import { hostFor } from "./foundry/actions/host";
import { onHotbarDrop } from "./foundry/actions/hotbar";
import { answerRequest } from "./foundry/actions/requests";
import { admitAddOns, keepAddOnData, rememberAddOns } from "./foundry/add-ons";
import { createApi } from "./foundry/api";
import { openSettings, registerMenu } from "./foundry/applications/settings-menu";
import { HouseboxActorSheet } from "./foundry/applications/sheets/actor-sheet";
import { HouseboxItemSheet } from "./foundry/applications/sheets/item-sheet";
import { addDirectoryTools } from "./foundry/applications/tools";
import { HouseboxTracker } from "./foundry/applications/tracker";
import { openWindow } from "./foundry/applications/window";
import { watchHealth } from "./foundry/canvas/floating";
import { registerRuler } from "./foundry/canvas/ruler";
import { watchZones } from "./foundry/canvas/zones";
import { fillLog } from "./foundry/chat/backlog";
import { catchUp } from "./foundry/combat/progress";
import { keepEffectsOnItems } from "./foundry/compat";
import { registerModels } from "./foundry/data";
import { registerHelpers } from "./foundry/display/handlebars";
import { registerInlineButtons } from "./foundry/display/inline";
import { withErrorNotice } from "./foundry/display/notices";
import { partialsLoaded } from "./foundry/display/templates";
import { HouseboxActor } from "./foundry/documents/actor";
import { HouseboxCombat } from "./foundry/documents/combat";
import { HouseboxEffect } from "./foundry/documents/effect";
import { HouseboxItem } from "./foundry/documents/item";
import { HouseboxMessage } from "./foundry/documents/message";
import { HouseboxToken } from "./foundry/documents/token";
import { registerIntegrations } from "./foundry/integrations";
import { mayWrite } from "./foundry/migration/lock";
import { guardFormats, openWorld } from "./foundry/migration/start";
import { registerRolls } from "./foundry/rolls";
import { followBetweenFights, watchClock } from "./foundry/world/clock";
import { welcome } from "./foundry/world/first-launch";
import { gameLoaded, gameState } from "./foundry/world/game-state";
import { followLieges, watchParty } from "./foundry/world/henchmen";
import { onHouseRulesChanged, onSettingChanged, watchGameState } from "./foundry/world/live";
import { followRenaming } from "./foundry/world/renaming";
import { registerSettings } from "./foundry/world/settings";
import { registerStatuses } from "./foundry/world/statuses";
import { watchLight } from "./foundry/world/token-light";
import { announcePending } from "./foundry/writes/pending";
import { joinTabs } from "./foundry/writes/tabs";
import { followRecentWrites, resume } from "./foundry/writes/writer";

Hooks.once("init", () => {
  admitAddOns();
  Object.assign(CONFIG.Actor, { documentClass: HouseboxActor });
  Object.assign(CONFIG.Item, { documentClass: HouseboxItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: HouseboxEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: HouseboxMessage });
  Object.assign(CONFIG.Combat, { documentClass: HouseboxCombat });
  Object.assign(CONFIG.Token, { documentClass: HouseboxToken });
  Object.assign(CONFIG.ui, { combat: HouseboxTracker });
  keepEffectsOnItems();
  provideHost(hostFor);
  registerRolls();
  registerRuler();
  guardFormats();
  registerSettings(onSettingChanged);
  keepAddOnData();
  registerModels();
  void gameLoaded();
  registerMenu("settings", "fa-solid fa-dice-d20", openSettings);
  registerMenu("ownRules", "fa-solid fa-scroll", () => openWindow("ownRules.list"), false);
  registerMenu("selfCheck", "fa-solid fa-stethoscope", async () =>
    (await import("./foundry/self-check/self-check")).openSelfCheck(),
  );
  registerHelpers();
  registerInlineButtons();
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet(SYSTEM_ID, HouseboxActorSheet, { makeDefault: true, label: "HB.sheet.label" });
  Items.registerSheet(SYSTEM_ID, HouseboxItemSheet, { makeDefault: true, label: "HB.sheet.label" });
  game.housebox = createApi();
});

Hooks.once("setup", () => {
  registerStatuses();
  onHouseRulesChanged();
  if (mayWrite()) followRecentWrites();
  void partialsLoaded();
});

Hooks.once("ready", () => {
  joinTabs();
  watchGameState();
  watchParty();
  watchClock();
  watchZones();
  watchHealth();
  followRenaming();
  void gameLoaded()
    .then(openWorld)
    .then((playable) => playable && takeUpPlay());
});

function takeUpPlay(): void {
  const resumed = resume();
  watchLight();
  if (!game.user.isActiveGM) return;
  void withErrorNotice(() => announcePending(resumed));
  void withErrorNotice(rememberAddOns);
  void welcome();
  if (gameState.houseRules().length > 0)
    void import("./foundry/applications/house-rules/broken").then(({ nameBrokenRules }) => nameBrokenRules());
  followLieges();
  followBetweenFights();
  // `game.combat` is the tracker's, and null until that has been drawn.
  if (game.combats.active) void catchUp(game.combats.active);
}

registerIntegrations();
Hooks.once("renderChatLog", () => void fillLog());
Hooks.on("renderActorDirectory", (_, element) => void addDirectoryTools(element));
Hooks.on("createChatMessage", (message) => void answerRequest(message));
Hooks.on("hotbarDrop", (_, data, slot) => onHotbarDrop(data, slot));
