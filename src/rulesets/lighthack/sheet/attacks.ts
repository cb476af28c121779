import type { Item } from "../../../engine/creature";
import { chanceOf, percent } from "../../../engine/dice/odds";
import { isFighting } from "../../../engine/game-state";
import { totalOf } from "../../../engine/parts";
import { t } from "../../../engine/text";
import type { SheetView } from "../../../engine/view";
import { isRabble } from "../../../features/bestiary";
import { attackRow } from "../../../mechanics/attack/attack-row";
import { blowOf } from "../../../mechanics/attack/damage";
import { routine } from "../../../mechanics/attack/routine";
import { routinesOf } from "../../../mechanics/attack/weapons";
import { addedDice } from "../../../mechanics/bonuses/rolls";
import { targetsView } from "../../../mechanics/panels";
import { attackRules } from "../attack";
import { bareAttack, isHeavy, strongDamage, weakDamage } from "../hits";
import { actorData, deedData, settings } from "../model";
import { CHECK_TARGET } from "../roll-kinds";
import { checkParts } from "../rolls";

function rowOf(weapon: Item<"weapon">, view: SheetView): object {
  const { attack, row } = attackRow(view, weapon, attackRules);
  const { odds } = row;
  const blow = blowOf(view.gameState, attack);
  return {
    ...row,
    weak: weakDamage(attack),
    strong: strongDamage(attack, blow),
    notes: [
      isHeavy(weapon) && t("lighthack.attack.heavy"),
      odds &&
        t("lighthack.attack.odds", {
          chance: odds.chance === null ? t("formula.noOdds") : percent(odds.chance),
          name: odds.name,
        }),
      ...addedDice(blow.bonuses).map(({ label, dice: formula }) => t("lighthack.attack.extra", { label, formula })),
      routine.of(weapon).note,
    ].flatMap((each) => each || []),
  };
}

export function attacksContext(view: SheetView): object {
  const { actor, source, gameState } = view;
  const monster = actor.type === "monster";
  const found = routinesOf(actor);
  const dexterity = totalOf(checkParts(actor, "dex"));
  return {
    monster,
    weak: actorData.of(source).weak,
    deathDie: isRabble(actor) ? gameState.settings(settings).deathDie : 0,
    targets: targetsView(view),
    shiftHint: t("lighthack.shiftHint"),
    moveHint: t("lighthack.move.hint"),
    moveChance: chanceOf(2, 6, (total) => total + dexterity >= CHECK_TARGET),
    fighting: isFighting(actor, gameState),
    acted: deedData.of(actor).acted > 0,
    actedHint: t("lighthack.round.actedHint"),
    sets: (found.length > 0 ? found : [[bareAttack()]]).map((set, index) => ({
      instead: monster && index > 0,
      all: monster && set.length > 1 ? set[0]?.id : null,
      rows: set.map((weapon) => rowOf(weapon, view)),
    })),
  };
}
