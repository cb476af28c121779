import { chanceOf } from "../../../engine/dice/odds";
import { uses } from "../../../engine/game-state";
import { countingDown, part, sum } from "../../../engine/parts";
import { sectionControls, type Control } from "../../../engine/schema/form";
import { t } from "../../../engine/text";
import type { SheetView } from "../../../engine/view";
import type { HeaderStat } from "../../../mechanics/panels";
import { isReadyForLevel } from "../../../mechanics/progression/xp";
import { saveParts } from "../../../mechanics/save/save";
import { actorData, SCORES } from "../model";
import { armorClassOf, nextLevelAt, saveTargetOf, scoreModifier } from "../numbers";
import { CHECK_TARGET } from "../roll-kinds";
import { checkParts } from "../rolls";

export function identityContext({ actor, source, gameState }: SheetView): object {
  const goal = nextLevelAt(actor);
  return { level: source.system.level, xp: actorData.of(source).xp, goal, ready: isReadyForLevel(gameState, actor) };
}

export function headerStats({ actor, gameState }: SheetView): HeaderStat[] {
  const ac = armorClassOf(actor, gameState);
  // The number to reach on the die itself, so a bonus lowers it.
  const save = countingDown(part(t("lighthack.base"), saveTargetOf(actor)), saveParts(gameState, actor));
  return [
    { label: t("lighthack.short.ac"), value: ac.total, sum: ac },
    { label: t("lighthack.field.save"), value: save.total, sum: save, action: "lighthack.save" },
  ];
}

export function attributesContext({ actor, source, gameState }: SheetView): object {
  const target = saveTargetOf(actor);
  return {
    target,
    checkTarget: CHECK_TARGET,
    rows: SCORES.map((score) => {
      const [stored, now] = [actorData.of(source).scores[score], actorData.of(actor).scores[score]];
      const [check, save] = [sum(checkParts(actor, score)), sum(saveParts(gameState, actor, { tags: [score] }))];
      const label = t(`lighthack.field.${score}`);
      return {
        score,
        label,
        hint: t(`lighthack.hint.${score}`),
        stored,
        changed: now === stored ? null : now,
        modifier: scoreModifier(now),
        check: {
          sum: check,
          name: t("lighthack.roll.checkOf", { score: label }),
          chance: chanceOf(2, 6, (total) => total + check.total >= CHECK_TARGET),
        },
        save: {
          sum: save,
          name: t("lighthack.roll.saveOf", { score: label }),
          chance: chanceOf(1, 20, (total) => total + save.total >= target),
        },
      };
    }),
  };
}

export function goldContext({ actor, source }: SheetView): object {
  const { gold, savings } = actorData.of(source);
  return { gold, savings, retired: actorData.of(actor).retired };
}

export function detailControls({ actor, source, gameState }: SheetView): Control[] {
  const own = actor.type === "character" ? (["savings", "retired", "turnsDown", "killed"] as const) : [];
  const mounted = uses(gameState, "qualities") ? (["mounted"] as const) : [];
  return sectionControls(actorData, source, ["adjust", ...own, ...mounted]);
}
