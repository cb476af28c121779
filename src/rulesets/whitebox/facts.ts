import type { Line } from "../../rules/card";
import type { Creature } from "../../rules/creature";
import type { Facts } from "../../rules/module";
import { figures, hitBonus, hitDiceText, specialsOf } from "../../rules/modules/bestiary";
import { sum } from "../../rules/parts";
import type { Table } from "../../rules/table";
import { t } from "../../rules/text";
import { classHitDice, levelRow, scoreModifier } from "./character";
import { loadOf, movementOf } from "./load";
import { actorData, SCORES } from "./model";
import { armorClassOf, armorText, hitDiceOf } from "./numbers";
import { saveParts, saveTargetOf } from "./save";

export function facts(creature: Creature): Facts {
  const { scores, mounted } = actorData.of(creature);
  return { hitDice: hitDiceOf(creature), scores: creature.type === "monster" ? {} : scores, mounted };
}

export function reveal(creature: Creature, table: Table): Line[] {
  const monster = creature.type === "monster";
  const hd = monster ? hitDiceText(figures.of(creature).hd) : classHitDice(levelRow(creature));
  const ac = armorText(armorClassOf(creature, table).total, table);
  return [{ text: t("whitebox.revealed", { ac, hd }) }, ...specialsOf(creature).map((text) => ({ text }))];
}

export function derive(creature: Creature, table: Table): object {
  const monster = creature.type === "monster";
  const { scores } = actorData.of(creature);
  return {
    ac: armorClassOf(creature, table).total,
    hitBonus: monster ? hitBonus(figures.of(creature)) : levelRow(creature).hit,
    hitDice: hitDiceOf(creature),
    save: saveTargetOf(creature),
    saveBonus: sum(saveParts(creature, table)).total,
    move: monster ? figures.of(creature).move : movementOf(creature).total,
    load: loadOf(creature).total,
    mod: Object.fromEntries(SCORES.map((score) => [score, scoreModifier(scores[score])])),
  };
}
