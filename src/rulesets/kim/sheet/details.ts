import { CARRIED_TYPES, itemsOf, type CarriedType } from "../../../rules/creature";
import { sum } from "../../../rules/parts";
import { sectionControls } from "../../../rules/schema/form";
import { signed, t, type Text } from "../../../rules/text";
import type { SheetView } from "../../../rules/view";
import { planOf } from "../downtime/training";
import { kimActor, kimClass, kimRace, kimSpell } from "../model";
import { COINS, worthInGold } from "../../../rules/coins";
import { BASES } from "../rules/progressions";
import { RESTS } from "../rules/recovery";
import { casterBonus, saveAllowed, spellDc, spellDice } from "../spells";
import { eclOf } from "../stats";
import { raceOf } from "../traits";

export function spells({ actor }: SheetView): object {
  const known = itemsOf(actor, "spell").toSorted((a, b) => kimSpell.of(a).level - kimSpell.of(b).level);
  return {
    rows: known.map((item) => {
      const spell = kimSpell.of(item);
      const allowed = saveAllowed(item);
      const notes: Text[] = [];
      if (spell.school) notes.push(t(`kim.choice.school.${spell.school}`));
      if (spell.slot !== "ordinary") notes.push(t(`kim.choice.slot.${spell.slot}`));
      if (spell.touch) notes.push(t(`kim.choice.touch.${spell.touch}`));
      if (spell.cards > 0) notes.push(t("kim.magic.cards", { cards: spell.cards }));
      return {
        item,
        ...spell,
        notes,
        dice: spellDice(actor, item),
        save: allowed && t(`kim.field.${allowed.save}`),
        dc: spellDc(actor, spell),
        check: sum(casterBonus(actor, spell)),
        spent: spell.perDay > 0 && spell.used >= spell.perDay,
      };
    }),
  };
}

export function gear({ actor, source }: SheetView): object {
  const { coins } = kimActor.of(source);
  const group = (type: CarriedType): object => ({
    type,
    label: t(`kim.sheet.${type}`),
    worn: type !== "gear",
    add: type === "weapon" ? t("kim.learn.weapon") : t("kim.learn.armor"),
    rows: itemsOf(actor, type).map((item) => {
      const { system } = item;
      const figure = "damage" in system ? system.damage : "bonus" in system ? signed(system.bonus + system.magic) : "";
      return { item, figure };
    }),
  });
  return {
    groups: CARRIED_TYPES.map(group),
    coins: COINS.map((key) => ({ key, label: t(`kim.field.${key}`), value: coins[key] })),
    worth: worthInGold(coins),
  };
}

export function career({ actor, source }: SheetView): object {
  const race = raceOf(actor);
  return {
    monster: actor.type === "monster",
    race: race && { item: race, ...kimRace.of(race) },
    headings: BASES.map((base) => t(`kim.field.${base}`)),
    classes: itemsOf(actor, "class").map((item) => ({
      item,
      levels: kimClass.of(item).levels,
      rates: BASES.map((base) => t(`kim.choice.${base}.${kimClass.of(item)[base]}`)),
    })),
    controls: sectionControls(
      kimActor,
      source,
      actor.type === "monster" ? ["rates", "award"] : ["otherLevels", "rates"],
    ),
  };
}

export function training({ actor, source }: SheetView): object {
  const record = kimActor.of(actor).training;
  return {
    level: eclOf(actor) + 1,
    plan: planOf(actor),
    ...record,
    done: record.needed > 0 && record.progress >= record.needed,
    controls: sectionControls(kimActor, source, ["course"])[0]?.controls,
  };
}

export function rest({ source }: SheetView): object {
  return {
    rests: RESTS.map((key) => ({ key, label: t(`kim.rest.${key}`) })),
    controls: sectionControls(kimActor, source, ["abilityDamage"])[0]?.controls,
  };
}
