import { isEmpty, type Card } from "../../rules/card";
import { SYSTEM_ID } from "../../rules/ids";
import type { FightMoment } from "../../rules/module";
import type { Fight, Table } from "../../rules/table";
import { t } from "../../rules/text";
import { actingAs, upkeepOf } from "../../rules/upkeep";
import { changeType } from "../../rules/writes/ledger";
import { contextFor } from "../actions/context";
import { changeCount } from "../apps/refresh";
import { gmMessageId } from "../chat/answers";
import { postCards, type Posting } from "../chat/post";
import { politely } from "../display/notices";
import { isHidden, type AnyActor } from "../world/creatures";
import { fightOf, table, viewOf } from "../world/table";

/**
 * The table as of one combat and round, which need not be the ones that the GM's tracker shows.
 * Every creature's upkeep may ask about the fight, so it is read once for each state of the table.
 */
function tableAt(combat: Combat.Implementation, round: number): Table {
  let read: { at: number; fight: Fight } | undefined;
  const fight = (): Fight => {
    if (read?.at !== changeCount()) read = { at: changeCount(), fight: { ...fightOf(combat), round } };
    return read.fight;
  };
  return { ...table, fight };
}

/** The id of a moment's message. A fight that has been resumed ends again, perhaps in the same round. */
export function upkeepId(combat: Combat.Implementation, round: number, moment: FightMoment, ...who: string[]): string {
  const resumed = moment === "fightEnd" && combat.getFlag(SYSTEM_ID, "resumed");
  return gmMessageId(combat.id ?? "", round, moment, ...who, ...(resumed ? [resumed] : []));
}

/**
 * Runs one moment's upkeep for some combatants. Each actor gets a message whose id names the combat, round, moment
 * and actor, so that a second run posts nothing. All but the first fold into one summary card. Gives their ids.
 */
export async function runUpkeep(
  combat: Combat.Implementation,
  round: number,
  moment: FightMoment,
  combatants: readonly Combatant.Implementation[],
): Promise<string[]> {
  const heading = { title: t(`moment.${moment}`), subtitle: t("moment.round", { round }) };
  const secrets = new Map<AnyActor, boolean>();
  for (const { actor, hidden } of combatants) if (actor) secrets.set(actor, hidden || isHidden(actor));
  const summaries: Record<string, string | undefined> = {};
  const postings: Posting[] = [];
  const at = tableAt(combat, round);

  for (const [actor, hidden] of secrets) {
    const id = upkeepId(combat, round, moment, actor.uuid);
    if (game.messages.has(id)) continue;
    const { context, tray } = contextFor({ table: at, targets: [] });
    const creature = viewOf(actor);
    const entry = await politely(() => upkeepOf(actingAs(context, creature), moment));
    const rolls = tray.take();
    if (!entry || (isEmpty(entry) && rolls.length === 0)) continue;
    const shown = entry.changes.filter(({ type }) => changeType(table, type)?.describe !== undefined);
    const quiet = isEmpty({ ...entry, changes: shown }) && rolls.length === 0;
    const only = hidden ? "gm" : "all";
    const follows = quiet ? undefined : summaries[only];
    if (!quiet) summaries[only] ??= id;
    const lines = [{ text: creature.name, heading: true }, ...entry.lines];
    const card: Card = { ...heading, ...entry, lines, only, quiet, fold: follows ? "append" : undefined };
    postings.push({ id, card, actor, rolls, follows, voiceless: true });
  }
  await politely(() => postCards(postings));

  for (const module of table.modules.filter((each) => each.afterUpkeep)) {
    const id = upkeepId(combat, round, moment, module.id, combatants[0]?.id ?? "");
    if (game.messages.has(id)) continue;
    const { context, tray } = contextFor({ table: at, targets: [] });
    const card = await politely(() => module.afterUpkeep?.(context, moment, { ...fightOf(combat), round }));
    if (card) await politely(() => postCards([{ id, card: { only: "all", ...card }, rolls: tray.take() }]));
  }
  return postings.flatMap(({ id }) => id ?? []);
}
