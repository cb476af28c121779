import { itemsOf, type Creature } from "../../rules/creature";
import { sectionControls } from "../../rules/schema/form";
import { uses, type Table } from "../../rules/table";
import { t, type Text } from "../../rules/text";
import type { Panel } from "../../rules/view";
import { specialtyOf, spellLabel, usesCards } from "./caster";
import { ownSuit } from "./casting";
import { artOf, suitName } from "./deck";
import { handView } from "./hand-view";
import { deckData, settings } from "./model";
import { afterEffectText } from "./words";

const ELEMENTS = { H: "water", D: "earth", C: "fire", S: "air" } as const;

/** A Suit Specialist's Element should be that of the suit. A mismatch is pointed out, and allowed. */
function elementWarning(actor: Creature, table: Table): Text | null {
  const suit = ownSuit(specialtyOf(actor, table));
  const [element] = itemsOf(actor, "element");
  if (!suit || !element || !uses(table, "elements") || element.system.identifier === ELEMENTS[suit]) return null;
  return t("cards.sheet.mismatch", {
    suit: suitName(suit),
    wanted: t(`cards.element.${ELEMENTS[suit]}`),
    element: element.name,
  });
}

const panels: Panel[] = [
  {
    place: "play",
    order: 1,
    template: "cards/hand",
    wide: true,
    shows: ({ actor, table }) => usesCards(actor, table),
    context: (view) => ({ ...handView(view), warning: elementWarning(view.actor, view.table) }),
  },
  {
    place: "play",
    order: 60,
    template: "cards/gifts",
    shows: ({ actor }) => deckData.of(actor).gifts.length > 0,
    context: ({ actor }) => ({
      gifts: deckData.of(actor).gifts.map((gift) => ({
        img: artOf(gift.code),
        label: t("cards.giftFrom", { card: spellLabel(gift), name: gift.fromName }),
        effect:
          gift.kind === "shared"
            ? afterEffectText(gift, gift.level)
            : t("cards.barrier.cover", { potency: gift.potency }),
        args: { card: gift.code, from: gift.from, kind: gift.kind },
      })),
    }),
  },
  {
    place: "details",
    order: 70,
    template: "cards/details",
    shows: ({ actor, table }) => usesCards(actor, table) || table.isGM,
    context({ actor, source, table }) {
      const specialty = table.settings(settings).specialists ? (["specialty"] as const) : [];
      const keys = usesCards(actor, table) ? ([...specialty, "checkBonus", "rangeBonus"] as const) : [];
      return {
        controls: sectionControls(deckData, source, [...keys, ...(table.isGM ? (["caster"] as const) : [])]),
        warning: elementWarning(actor, table),
        edited: table.owns(actor) ? itemsOf(actor, "spellCard") : [],
      };
    },
  },
];

export default panels;
