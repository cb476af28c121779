import { vitality } from "../../../rules/combat/hit-points";
import { figures } from "../../../rules/modules/bestiary";
import { countingDown, part, sum } from "../../../rules/parts";
import { uses } from "../../../rules/table";
import { t } from "../../../rules/text";
import type { SheetView } from "../../../rules/view";
import { nextLevel } from "../advancement/preview";
import { ancestryOf, classOf } from "../character";
import { kicker, owesKickerRoll } from "../house/kicker";
import { movementOf } from "../load";
import { actorData } from "../model";
import { armorClassOf, armorText } from "../numbers";
import { saveParts, saveTargetOf } from "../save";
import { bindable, diesByTheBook, isBleeding } from "../wounds";

export function identityContext({ actor, source, table }: SheetView): object {
  const goal = nextLevel(actor, table).row?.xp ?? null;
  return {
    uuid: actor.uuid,
    origins: [ancestryOf(actor), classOf(actor)].filter(Boolean),
    level: source.system.level,
    xp: actorData.of(source).xp,
    goal,
    ready: goal !== null && actorData.of(actor).xp >= goal,
  };
}

export function statsContext({ actor, table }: SheetView): object {
  const ac = armorClassOf(actor, table);
  const parts = saveParts(actor, table);
  const target = saveTargetOf(actor);
  const { move } = figures.of(actor);
  return {
    acLabel: t("whitebox.short.ac"),
    saveLabel: t("whitebox.field.save"),
    moveLabel: t("whitebox.field.move"),
    ac,
    acText: armorText(ac.total, table),
    // The number to beat on the die itself, so a bonus lowers it.
    save: countingDown(part(t("whitebox.base"), target), parts),
    move:
      actor.type === "monster"
        ? sum([part(t("whitebox.base"), move), part(t("whitebox.adjustment"), actorData.of(actor).adjust.move)])
        : movementOf(actor),
  };
}

/** Whatever needs the player's attention before anything else on the sheet. Null when nothing does. */
export function noticesContext({ actor, table }: SheetView): object | null {
  const state = diesByTheBook(table) ? vitality(actor, table) : null;
  const notices = {
    blank: !classOf(actor),
    dead: state === "dead",
    dying: state === "dying",
    bleeding: isBleeding(actor, table),
    bindable: bindable(actor, table),
    kicker: uses(table, kicker.id) && owesKickerRoll(actor, table),
  };
  return Object.values(notices).some(Boolean)
    ? { ...notices, uuid: actor.uuid, deadAt: -actor.system.level - 1 }
    : null;
}
