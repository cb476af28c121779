import { isEmpty } from "../../rules/card";
import type { Fighter } from "../../rules/table";
import { t } from "../../rules/text";
import { contextFor } from "../actions/context";
import { postCards } from "../chat/post";
import { fightOf, table } from "../world/table";

/**
 * Rolls for some combatants by the game's own procedure. Hidden ones roll afterwards, on a card for the GM alone.
 * `id` keeps a round's automatic roll from being posted twice.
 */
export async function rollInitiative(
  combat: Combat.Implementation,
  ids: readonly string[],
  id?: string,
): Promise<void> {
  const { initiative } = table.ruleset;
  if (!initiative.roll) return;
  const fight = fightOf(combat);
  const mayRoll = (fighter: Fighter): boolean => combat.combatants.get(fighter.id)?.isOwner ?? false;
  const asked = fight.fighters.filter((fighter) => ids.includes(fighter.id) && mayRoll(fighter));
  const goesAlong = (fighter: Fighter): boolean =>
    Boolean(initiative.bySide) &&
    fighter.initiative === null &&
    mayRoll(fighter) &&
    asked.some(({ side }) => side === fighter.side);
  const rolling = fight.fighters.filter((fighter) => asked.includes(fighter) || goesAlong(fighter));
  const fighters = fight.fighters
    .filter((fighter) => rolling.includes(fighter) || fighter.initiative !== null)
    .map((fighter) => (rolling.includes(fighter) ? { ...fighter, initiative: null } : fighter));

  const updates: { _id: string; initiative: number }[] = [];
  for (const secret of [false, true]) {
    const present = fighters.filter(({ hidden }) => secret || !hidden);
    if (!present.some((fighter) => fighter.initiative === null)) continue;
    const { context, tray } = contextFor({});
    const { values, lines, buttons = [], final } = await initiative.roll(context, { ...fight, fighters: present });
    for (const fighter of present) {
      const value = values[fighter.id];
      if (value === undefined || fighter.initiative !== null) continue;
      fighter.initiative = value;
      updates.push({ _id: fighter.id, initiative: value });
    }
    const rolls = tray.take();
    if (rolls.length === 0 && (secret || isEmpty({ lines }))) continue;
    if (!secret && !final && (id || !combat.started)) {
      const seen = {
        ...fight,
        fighters: fight.fighters.map((each) => present.find(({ id }) => id === each.id) ?? each),
      };
      for (const module of table.modules) {
        buttons.push(...((await module.initiativeButtons?.(Object.keys(values), seen, table)) ?? []));
      }
    }
    const subtitle = fight.round > 0 ? t("moment.round", { round: fight.round }) : undefined;
    const card = {
      title: t("initiative.title"),
      subtitle,
      lines,
      buttons,
      only: secret ? ("gm" as const) : ("all" as const),
    };
    await postCards([{ card, rolls, id: secret ? undefined : id }]);
  }
  if (updates.length === 0) return;
  const acting = combat.started && !id ? combat.combatant?.id : undefined;
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  // A roll in mid-round reorders the tracker, and the turn stays with whoever had it even if core only keeps its number.
  const turn = combat.turns.findIndex((combatant) => combatant.id === acting);
  if (turn >= 0 && turn !== combat.turn) await combat.update({ turn }, { turnEvents: false });
}
