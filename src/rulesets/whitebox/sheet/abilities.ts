import { itemsOf } from "../../../rules/creature";
import { chanceOf } from "../../../rules/dice/odds";
import { totalOf } from "../../../rules/parts";
import { sectionControls, type Control } from "../../../rules/schema/form";
import { uses } from "../../../rules/table";
import { signed, t, type Text } from "../../../rules/text";
import type { SheetView } from "../../../rules/view";
import { nextLevel } from "../advancement/preview";
import {
  ancestryOf,
  classOf,
  hasFeature,
  classHitDice,
  leadership,
  levelRow,
  scoreModifier,
  traitsOf,
  xpBonus,
} from "../character";
import { levelLimit, levelLimits } from "../house/level-limits";
import { actorData, classData, DANGERS, SCORES } from "../model";
import { saveParts, saveTargetOf } from "../save";
import { ALL_SKILLS, skillChance } from "../skills";

/** Intelligence brings one more language for each point above this. */
const PLAIN_WITS = 10;

export function scoresContext({ actor, source }: SheetView): object {
  const calling = classOf(actor);
  return {
    scores: SCORES.map((score) => {
      const [stored, value] = [actorData.of(source).scores[score], actorData.of(actor).scores[score]];
      const modifier = scoreModifier(value);
      return {
        score,
        stored,
        changed: value === stored ? null : value,
        label: t(`whitebox.field.${score}`),
        short: t(`whitebox.short.${score}`),
        hint: t(`whitebox.hint.${score}`),
        modifier: modifier ? signed(modifier) : "",
        prime: calling && classData.of(calling).prime === score,
      };
    }),
  };
}

/** The plain save, then one for each danger against which the creature does better or worse. */
export function savesContext({ actor, table }: SheetView): object {
  const needs = (tags: string[]): number => saveTargetOf(actor) - totalOf(saveParts(actor, table, tags));
  const plain = needs([]);
  return {
    immunities: traitsOf(actor).immunities,
    saves: [
      { against: "", label: t("whitebox.save.anything"), needs: plain },
      ...DANGERS.map((against) => ({
        against,
        label: t(`whitebox.choice.against.${against}`),
        needs: needs([against]),
      })).filter((save) => save.needs !== plain),
    ].map((save) => ({ ...save, chance: chanceOf(1, 20, (face) => face >= save.needs) })),
  };
}

export function talentsContext({ actor }: SheetView): object {
  return {
    turns: hasFeature(actor, "turnUndead"),
    fury: hasFeature(actor, "combatFury") && actor.system.level > 1 ? actor.system.level : null,
    skills: ALL_SKILLS.map((skill) => ({
      skill,
      label: t(`whitebox.field.${skill}`),
      chance: skillChance(actor, skill),
    })).filter(({ chance }) => chance > 0),
  };
}

export function backgroundContext({ actor, source, table }: SheetView): object {
  const [calling, ancestry] = [classOf(actor), ancestryOf(actor)];
  const { scores, otherTrack } = actorData.of(actor);
  const { languages, tracks } = traitsOf(actor);
  const limit = calling && uses(table, levelLimits.id) ? levelLimit(ancestry, calling, table) : Infinity;
  const { hirelings, loyalty } = leadership(scores.cha);
  const facts: [Text, Text][] = [
    [t("whitebox.field.dice"), classHitDice(levelRow(actor))],
    [t("whitebox.field.weapons"), calling ? classData.of(calling).weapons : ""],
    [t("whitebox.field.armor"), calling ? classData.of(calling).armor : ""],
    [t("whitebox.bornSpeaking"), languages],
    [t("whitebox.moreLanguages"), scores.int > PLAIN_WITS ? String(scores.int - PLAIN_WITS) : ""],
    [t("whitebox.hirelings"), t("whitebox.hirelingsAre", { hirelings, loyalty: signed(loyalty) })],
    [t("levelLimits.limit"), limit > 0 && limit < Infinity ? String(limit) : ""],
  ];
  return {
    uuid: actor.uuid,
    origins: [...itemsOf(actor, "ancestry"), ...itemsOf(actor, "class")],
    facts: facts.filter(([, value]) => value).map(([label, value]) => ({ label, value })),
    xpBonus: xpBonus(actor, table),
    barred: calling && nextLevel(actor, table).barred,
    otherTrack: calling && tracks.includes(calling.system.identifier) ? otherTrack : null,
    controls: sectionControls(actorData, source, ["alignment", "languages"]),
  };
}

export function adjustmentControls({ actor, source }: SheetView): Control[] {
  const controls = sectionControls(actorData, source, ["adjust"])[0]?.controls ?? [];
  const forMonsters = controls.filter(({ name }) => !/load|xpBonus/.test(name));
  return actor.type === "monster" ? forMonsters : controls;
}
