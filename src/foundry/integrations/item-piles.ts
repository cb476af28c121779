import { COINS, COPPERS } from "../../engine/coins";
import { CARRIED_TYPES, ITEM_TYPES } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { type Ruleset } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { allRulesets } from "../../features/registry";
import { localize } from "../display/i18n";
import { tell } from "../display/notices";
import { gameState } from "../world/game-state";

interface Currency {
  data: { path?: string };
}

interface ItemPiles {
  CURRENCIES: Currency[];
  addSystemIntegration(settings: object): void;
  setCurrencies(currencies: Currency[]): Promise<unknown>;
}

function currencies({ inventory }: Ruleset): Currency[] {
  return COINS.flatMap((coin) => {
    const path = inventory?.purse?.[coin];
    const abbreviation = localize(t(`inventory.coins.${coin}`, { count: "{#}" }));
    const look = { name: abbreviation.replace("{#}", "").trim(), abbreviation, img: icon("two-coins") };
    const worth = { primary: coin === "gp", exchangeRate: COPPERS[coin] / COPPERS.gp };
    return path ? { type: "attribute", ...look, ...worth, data: { path: `system.${path}` } } : [];
  });
}

/** It knows nothing of curses. */
const FILTERS = [
  { path: "type", filters: ITEM_TYPES.filter((type) => !CARRIED_TYPES.some((each) => each === type)).join() },
  { path: "system.inventory.cursed", filters: "true" },
];

interface Moved {
  item?: { system?: { identified?: boolean } };
}

/** Its cards show an item's stored name, and its filters cannot match `false`, so the move itself is refused. */
function mayMove(moved: readonly (Moved | undefined)[]): boolean {
  const isSecret = moved.some((each) => each?.item?.system?.identified === false);
  if (isSecret) tell(t("inventory.refusal.notInPiles"));
  return !isSecret;
}

export function mayDropOnPile(_source: unknown, _target: unknown, dropped?: Moved): boolean {
  return mayMove([dropped]);
}

/** Each of these hooks is given whoever parts with something, and then what they part with. */
export const TAKING_HOOKS = [
  "preTransferItems",
  "preTransferAllItems",
  "preTransferEverything",
  "preSplitItemPileContent",
  "preTradeItems",
].map((name) => `item-piles-${name}`);

export function mayTakeFromPile(_source: unknown, taken?: { itemDeltas?: unknown }): boolean {
  return !Array.isArray(taken?.itemDeltas) || mayMove(taken.itemDeltas as Moved[]);
}

/** It looks for a system's settings soon after this hook, so this cannot be loaded later. */
export async function describeToItemPiles(): Promise<void> {
  const { API } = (game as unknown as { itempiles: { API: ItemPiles } }).itempiles;
  const ours = currencies(gameState.ruleset);
  API.addSystemIntegration({
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "loot",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.cost",
    ITEM_FILTERS: FILTERS,
    ITEM_SIMILARITIES: ["name", "type", "system.cost", "system.identifier"],
    UNSTACKABLE_ITEM_TYPES: ["weapon", "armor"],
    CURRENCIES: ours,
  });
  // It keeps one list for the world, and each game keeps its coins elsewhere. A list of the GM's own is left alone.
  const pathsOf = (list: Currency[]): string => list.map(({ data }) => data.path).join();
  const held = pathsOf(API.CURRENCIES);
  const isAnotherGames = held !== pathsOf(ours) && allRulesets().some((each) => pathsOf(currencies(each)) === held);
  if (isAnotherGames && game.user.isActiveGM) await API.setCurrencies(ours);
}
