import type { Creature } from "../../engine/creature";
import { uses } from "../../engine/game-state";
import { sectionControls } from "../../engine/schema/form";
import { t, type Text } from "../../engine/text";
import type { Panel, SheetView } from "../../engine/view";
import { liegeOf } from "../../features/party/data";
import { lastingName } from "../../mechanics/conditions/lasting";
import { fieldsPanel } from "../../mechanics/panels";
import { isUnwritten, powersOf } from "../elements/powers";
import { qualityOf } from "../qualities/data";
import { focusData } from "./data";
import { gistOf, heldBonuses, offersOf } from "./offers";
import { canFocus, habitsOf, nextUseIsFree, RULE, stuntChance } from "./rules";

/** What the creature holds, what a spend would cost it, or how Focus comes back. */
function standingOf(payer: Creature, { gameState }: SheetView): Text {
  const { focused, bloodied } = focusData.of(payer);
  const bonuses = heldBonuses(payer, gameState);
  if (focused && bonuses.length === 0) return t("focus.focused");
  if (focused)
    return nextUseIsFree(payer, gameState) ? t("focus.sheet.free", { bonuses }) : t("focus.sheet.holds", { bonuses });
  const { regainOn, focusWhenHurt } = habitsOf(payer, gameState);
  return focusWhenHurt && !bloodied ? t("focus.sheet.waitsHurt", { regainOn }) : t("focus.sheet.waits", { regainOn });
}

function powers(view: SheetView): object {
  const { actor, gameState, editable } = view;
  const liege = liegeOf(actor, gameState);
  const payer = liege ?? actor;
  const { focused } = focusData.of(payer);
  const ready = focused && editable && gameState.owns(payer);
  const henchman = liege ? actor.uuid : "";
  const offers = offersOf(payer, actor, gameState)
    .filter(({ barred }) => !barred)
    .map((offer) => ({
      args: { power: offer.key, henchman },
      label: lastingName(offer),
      gist: gistOf(offer),
      text: offer.text,
      tactical: offer.tactical,
    }));
  return {
    focused,
    ready,
    payer: payer.uuid,
    henchman,
    standing: liege ? t("focus.sheet.liege", { name: liege.name }) : standingOf(payer, view),
    canRoll: editable && !focused && !liege,
    quality: qualityOf(actor, gameState),
    canChoose: editable && !liege && uses(gameState, "qualities"),
    powers: offers.filter(({ tactical }) => !tactical),
    elemental: powersOf(actor, gameState)
      .filter((power) => !liege && power.cost === "focus" && !isUnwritten(power))
      .map((power) => ({ ...power, gist: power.takes === "moment" ? "" : t(`elements.takes.${power.takes}`) })),
    tactics: offers.filter(({ tactical }) => tactical),
    stunt: stuntChance(actor, gameState),
  };
}

const panels: Panel[] = [
  {
    place: "stats",
    order: 60,
    template: "house-rules/focus/stat",
    shows: ({ actor, gameState }) => canFocus(actor, gameState),
    context: ({ actor }) => ({ focused: focusData.of(actor).focused }),
  },
  {
    place: "play",
    order: 30,
    endsBand: true,
    template: "house-rules/focus/powers",
    shows: ({ actor, gameState }) => canFocus(actor, gameState) || liegeOf(actor, gameState) !== null,
    context: powers,
  },
  {
    ...fieldsPanel("details", 80, { title: t("focus.name"), rule: RULE }, ({ source }) =>
      sectionControls(focusData, source, ["named"]),
    ),
    only: "monster",
  },
];
export default panels;
