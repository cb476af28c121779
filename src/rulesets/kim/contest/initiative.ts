import type { ActorContext, Context } from "../../../rules/action";
import type { Button, Card } from "../../../rules/card";
import type { Creature } from "../../../rules/creature";
import { type Fight, fighterOf, type Table } from "../../../rules/table";
import { refuse, t } from "../../../rules/text";
import { withMoves } from "../../../rules/writes/moves";
import { spendPoint } from "../changes";
import { capOf, initiativeOf, page } from "../stats";
import { pointsLeft } from "./war";

/** The initiative that a point would add to, and how many points are in it already. */
interface Bid {
  from: number;
  spent: number;
}

function luckLeft(table: Table, { uuid }: Creature): number {
  return pointsLeft(table, { uuid, label: "", parts: [], pools: ["luck"] }, "luck");
}

function luckButton({ name, uuid }: Creature, bid: Bid): Button {
  const [label, hint] = [t("kim.initiative.spend", { name }), t("kim.initiative.hint")];
  return { label, hint, action: "kim.hurry", args: bid, actor: uuid, once: `${uuid}.${bid.spent}` };
}

/** A d20 and Charisma. A hidden creature's die is not shown. Nothing waits for the Luck that the card offers. */
export async function rollInitiative(
  { dice, table }: Context,
  { fighters, round }: Fight,
): Promise<{ values: Record<string, number>; buttons: Button[] }> {
  const values: Record<string, number> = {};
  const buttons: Button[] = [];
  for (const { id, creature, hidden } of fighters.filter((fighter) => fighter.initiative === null)) {
    const { total, parts } = initiativeOf(creature);
    const options = { label: t("kim.sheet.initiative"), parts, by: creature.uuid, final: true };
    const from = hidden ? dice.pick(20) + 1 + total : (await dice.roll("1d20", options)).total;
    values[id] = from;
    if (round === 0 && !hidden && luckLeft(table, creature) > 0) buttons.push(luckButton(creature, { from, spent: 0 }));
  }
  return { values, buttons };
}

/** A point of Luck adds a die to initiative, until the fight begins. */
export function hurry(given: ActorContext, { from, spent }: Bid): Promise<Card> {
  return withMoves(given, async ({ actor, dice, host, table }) => {
    const fighter = fighterOf(table, actor);
    const pool = t("kim.field.luck");
    if (!fighter || fighter.initiative !== from || table.fight()?.round) refuse("kim.initiative.tooLate");
    const left = Math.min(luckLeft(table, actor), capOf(actor, "luck") - spent);
    if (left < 1) refuse("kim.refusal.noPoints", { name: actor.name, pool });
    const { total } = await dice.roll("1d6", { label: t("kim.war.die", { name: actor.name, pool }), final: true });
    await host.setInitiative(fighter.id, from + total);
    return {
      title: t("initiative.title"),
      rule: page("points/spending"),
      fold: "append",
      lines: [{ text: t("kim.war.score", { label: actor.name, total: from + total }) }],
      changes: [spendPoint.on(actor, { pool: "luck" })],
      buttons: left > 1 ? [luckButton(actor, { from: from + total, spent: spent + 1 })] : [],
    };
  });
}
