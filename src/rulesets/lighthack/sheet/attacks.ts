import { chanceToHit } from "../../../rules/combat/attack";
import { routinesOf } from "../../../rules/combat/blows";
import type { Item } from "../../../rules/creature";
import { chanceOf, percent } from "../../../rules/dice/odds";
import { isRabble, routine } from "../../../rules/modules/bestiary";
import { targetsView } from "../../../rules/modules/core/sheet";
import { sum, totalOf } from "../../../rules/parts";
import { isFighting } from "../../../rules/table";
import { t } from "../../../rules/text";
import type { SheetView } from "../../../rules/view";
import { armorAgainst, bareAttack, declare, isHeavy, strongDamage, weakDamage } from "../hits";
import { actorData, deedData, settings } from "../model";
import { CHECK_TARGET, checkParts } from "../rolls";

function rowOf(weapon: Item<"weapon">, { actor, table }: SheetView): object {
  const [target = null] = table.targets().filter(({ uuid }) => uuid !== actor.uuid);
  const attack = declare(table, actor, weapon, target);
  const ac = target && table.knows(target) ? armorAgainst(attack, table) : null;
  const { count, note } = routine.of(weapon);
  return {
    item: weapon,
    name: weapon.id ? weapon.name : t("lighthack.attack.bare"),
    count: count > 1 ? count : null,
    hit: sum(attack.hit),
    weak: weakDamage(attack),
    strong: strongDamage(attack),
    notes: [
      isHeavy(weapon) && t("lighthack.attack.heavy"),
      target &&
        ac !== null &&
        t("lighthack.attack.odds", { chance: percent(chanceToHit(table, attack, ac)), name: target.name }),
      ...attack.extraDice.map(({ label, formula }) => t("lighthack.attack.extra", { label, formula })),
      note,
    ].flatMap((each) => each || []),
  };
}

export function attacksContext(view: SheetView): object {
  const { actor, source, table } = view;
  const monster = actor.type === "monster";
  const found = routinesOf(actor);
  const dexterity = totalOf(checkParts(actor, "dex"));
  return {
    monster,
    weak: actorData.of(source).weak,
    deathDie: isRabble(actor) ? table.settings(settings).deathDie : 0,
    targets: targetsView(view),
    shiftHint: t("lighthack.shiftHint"),
    moveHint: t("lighthack.move.hint"),
    moveChance: chanceOf(2, 6, (total) => total + dexterity >= CHECK_TARGET),
    fighting: isFighting(actor, table),
    acted: deedData.of(actor).acted > 0,
    actedHint: t("lighthack.round.actedHint"),
    sets: (found.length > 0 ? found : [[bareAttack()]]).map((set, index) => ({
      instead: monster && index > 0,
      all: monster && set.length > 1 ? set[0]?.id : null,
      rows: set.map((weapon) => rowOf(weapon, view)),
    })),
  };
}
