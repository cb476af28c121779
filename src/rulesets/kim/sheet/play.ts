import { equippedOf, itemsOf, type Item } from "../../../engine/creature";
import { step } from "../../../engine/game-state";
import { sum, totalOf } from "../../../engine/parts";
import { besides } from "../../../engine/targets";
import { signed, t, type Text } from "../../../engine/text";
import type { SheetView } from "../../../engine/view";
import { USUAL_THREAT } from "../../../house-rules/criticals";
import { attackStep } from "../../../mechanics/attack/attack";
import { blowOf } from "../../../mechanics/attack/damage";
import { chanceToHit } from "../../../mechanics/attack/to-hit";
import { diceUnder } from "../../../mechanics/bonuses/rolls";
import { vitality } from "../../../mechanics/hit-points/hit-points";
import { DEAD_AT, death } from "../death";
import { acOf } from "../defense";
import { cardUnder } from "../line/standing";
import { kimAbility, kimActor, kimRace, kimWeapon } from "../model";
import { ABILITIES, modifierOf, saveAbility, SAVES } from "../rules/abilities";
import { BASES } from "../rules/progressions";
import { saveOf } from "../save";
import { allSkills, skillBonus, skillPoints, skillsOf } from "../skills";
import { baseOf, modsOf, scoreOf } from "../stats";
import { hasFeat, isProficient, raceOf } from "../traits";
import { flareDiceOf, isRanged, longestRange, swingsOf, threatOf, weaponAttack } from "../weapons";

export function abilities({ actor, source, gameState }: SheetView): object {
  const mods = modsOf(actor);
  return {
    scores: ABILITIES.map((key) => {
      const score = scoreOf(actor, key);
      const stored = kimActor.of(source).scores[key];
      const names = { label: t(`kim.field.${key}`), short: t(`kim.short.${key}`) };
      return { key, ...names, stored, score, differs: score.total !== stored, modifier: modifierOf(score.total) };
    }),
    saves: SAVES.map((key) => ({
      key,
      label: t(`kim.field.${key}`),
      from: t(`kim.short.${saveAbility(key, mods)}`),
      sum: saveOf(gameState, actor, key),
    })),
    bases: BASES.map((key) => ({ label: t(`kim.field.${key}`), hint: t(`kim.long.${key}`), sum: baseOf(actor, key) })),
  };
}

function weaponNotes({ actor, gameState }: SheetView, weapon: Item<"weapon">): Text[] {
  const { space, increment, reach } = kimWeapon.of(weapon);
  const notes: Text[] = [
    t("kim.sheet.threat", { from: attackStep(gameState, "critical") ? USUAL_THREAT : threatOf(weapon) }),
  ];
  if (!weapon.system.tags.includes("natural")) notes.push(t(`kim.choice.space.${space}`));
  if (increment > 0) notes.push(t("kim.sheet.range", { increment, most: longestRange(weapon) }));
  if (reach) notes.push(t("kim.field.reach"));
  if (!isProficient(actor, weapon)) notes.push(t("kim.part.unskilled"));
  return notes;
}

export function attacks(view: SheetView): object {
  const { actor } = view;
  const { gameState } = view;
  const under = cardUnder(gameState, actor);
  const target = besides(actor, gameState.targets())[0] ?? (under?.hidden ? null : under?.creature) ?? null;
  const weapons = equippedOf(actor, "weapon");
  return {
    flare: flareDiceOf(actor),
    whirlwind: hasFeat(actor, "whirlwind-attack"),
    rows: weapons.map((item) => {
      const first = weaponAttack(gameState, actor, target, item);
      const blow = blowOf(gameState, first);
      const bonus = totalOf(blow.parts);
      const ac =
        target && gameState.knows(target) && acOf(gameState, target, { foe: actor, weapon: item, tags: first.tags });
      const chance = ac ? chanceToHit(gameState, first, ac.total) : null;
      return {
        item,
        swings: swingsOf(actor, item).map((_, swing) => ({
          swing,
          label: t("kim.sheet.swing", { weapon: item.name, count: swing + 1 }),
          sum: sum(weaponAttack(gameState, actor, target, item, { swing }).hit),
        })),
        damage: first.formula && diceUnder(blow.bonuses, first.formula) + (bonus === 0 ? "" : signed(bonus)),
        damageSum: sum(blow.parts),
        throws: !isRanged(item) && item.system.tags.includes("thrown"),
        notes: weaponNotes(view, item),
        odds: ac && { name: target?.name, chance },
      };
    }),
  };
}

export function condition({ source }: SheetView): object {
  return kimActor.of(source);
}

/** A borrowed death rule has a notice of its own. */
export function isDown({ actor, gameState }: SheetView): boolean {
  return step(gameState, "death") === death && vitality(actor, gameState) !== "up";
}

export function downNotice({ actor, source, gameState }: SheetView): object {
  if (vitality(actor, gameState) === "dead") return { glyph: "tombstone", text: t("death.dead", { at: -DEAD_AT }) };
  const { stable } = kimActor.of(source);
  const text = t(stable ? "death.stable" : "kim.stabilise.notice", { at: -DEAD_AT });
  return { dying: true, stable, text, glyph: stable ? "bandage-roll" : "bleeding-wound" };
}

export async function skills({ actor, library, gameState }: SheetView): Promise<object> {
  const owned = skillsOf(actor).toSorted((a, b) => a.name.localeCompare(b.name));
  const race = raceOf(actor);
  const searches = race && kimRace.of(race).autoSearch;
  const search = searches
    ? (await allSkills(library, actor)).find(({ system }) => system.identifier === "search")
    : null;
  return {
    rows: owned.map((item) => ({ item, ranks: kimAbility.of(item).ranks, sum: skillBonus(gameState, actor, item) })),
    points: actor.type === "character" && skillPoints(actor),
    spent: owned.reduce((total, item) => total + kimAbility.of(item).ranks, 0),
    passive: search && 10 + skillBonus(gameState, actor, search).total,
  };
}

export function feats({ actor }: SheetView): object {
  return { rows: itemsOf(actor, "ability").filter((item) => kimAbility.of(item).kind !== "skill") };
}
