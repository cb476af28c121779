import { isEmpty } from "../../engine/chat-card";
import type { Fight, Fighter } from "../../engine/game-state";
import { t } from "../../engine/text";
import type { WorldEdit } from "../../engine/writes/world-edits";
import { contextFor } from "../actions/context";
import { postCards, type Posting } from "../chat/post";
import { fightOf, gameState, gameStateIn, scriptsLoaded } from "../world/game-state";
import { slotOf, type Slot } from "./take-back";

export function initiativeSlot(combat: Combat.Implementation, round: number): Slot {
  return slotOf(combat.id ?? "", round, "initiative");
}

/** What Undo needs to put the old order back. */
function worldEditOf({ id, fighters }: Fight, updates: readonly { _id: string; initiative: number }[]): WorldEdit {
  const old = new Map(fighters.map((fighter) => [fighter.id, fighter.initiative]));
  return {
    of: "order",
    id,
    before: Object.fromEntries(updates.map(({ _id }) => [_id, old.get(_id) ?? null])),
    after: Object.fromEntries(updates.map(({ _id, initiative }) => [_id, initiative])),
  };
}

/**
 * Rolls for some combatants by the game's own procedure. Hidden ones roll afterwards, on a card for the GM alone.
 * `opening` names the round whose automatic roll this is, and the id that keeps it from being posted twice.
 */
export async function rollInitiative(
  combat: Combat.Implementation,
  ids: readonly string[],
  opening?: { round: number; id: string },
): Promise<void> {
  await scriptsLoaded();
  const { initiative } = gameState.ruleset;
  if (!initiative.roll) return;
  const { id, round = combat.round } = opening ?? {};
  const fight = { ...fightOf(combat), round };
  const at = gameStateIn(combat, round);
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
    .map((fighter) => ({ ...fighter, initiative: rolling.includes(fighter) ? null : fighter.initiative }));

  const updates: { _id: string; initiative: number }[] = [];
  const postings: Posting[] = [];
  for (const secret of [false, true]) {
    const present = fighters.filter(({ hidden }) => secret || !hidden);
    if (!present.some((fighter) => fighter.initiative === null)) continue;
    const { context, tray } = contextFor({ gameState: at });
    const {
      values,
      lines,
      changes,
      buttons = [],
      final,
    } = await initiative.roll(context, { ...fight, fighters: present });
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
      for (const module of gameState.modules) {
        buttons.push(...(module.initiativeButtons?.(Object.keys(values), seen, at) ?? []));
      }
    }
    const subtitle = fight.round > 0 ? t("moment.round", { round: fight.round }) : undefined;
    const card = {
      title: t("initiative.title"),
      subtitle,
      lines,
      changes,
      buttons,
      only: secret ? ("gm" as const) : ("all" as const),
    };
    postings.push({ card, rolls });
  }
  if (updates.length === 0) return;
  const acting = combat.started && !id ? combat.combatant?.id : undefined;
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  // A roll in mid-round reorders the tracker, and the turn stays with whoever had it even if core only keeps its number.
  const turn = combat.turns.findIndex((combatant) => combatant.id === acting);
  if (turn >= 0 && turn !== combat.turn) await combat.update({ turn }, { turnEvents: false });
  const [first, ...others] = postings;
  if (first)
    await postCards([{ ...first, id, card: { ...first.card, worldEdits: [worldEditOf(fight, updates)] } }, ...others]);
}
