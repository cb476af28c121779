/** What is loaded when something first changes hands. */
export { moveCoins, unpackCoins, withdrawGold } from "./coins";
export { handOverHoard, placeHoard } from "./hoards";
export {
  carryContainer,
  dropItem,
  handleItem,
  joinStacks,
  moveItem,
  packItem,
  revealItem,
  sellItem,
  splitStack,
  uncurse,
} from "./items";
export { openLoot, takeLoot } from "./looting";
export { planSharing, shareLoot } from "./sharing";
export { offerHoard } from "./written-hoard";
export { sharingWindow as default } from "./sharing";
