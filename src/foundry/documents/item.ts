import type { ItemType } from "../../rules/creature";
import { icon } from "../../rules/ids";

const PICTURES: Record<ItemType, string> = {
  spellCard: icon("card-random"),
  quality: icon("erlenmeyer"),
  element: icon("triquetra"),
  class: icon("laurels"),
  ancestry: icon("family-tree"),
  weapon: icon("broadsword"),
  armor: icon("breastplate"),
  gear: icon("knapsack"),
  spell: icon("spell-book"),
  ability: icon("skills"),
};

export class HouseboxItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const pictures: Record<string, string> = PICTURES;
    return { img: pictures[data.type] ?? PICTURES.gear };
  }
}
