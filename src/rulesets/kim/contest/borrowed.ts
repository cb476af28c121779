import type { Context } from "../../../rules/action";
import type { Button, Line } from "../../../rules/card";
import type { Creature } from "../../../rules/creature";
import type { SaveRequest } from "../../../rules/module";
import type { Aftermath, Consequence } from "../../../rules/saves";
import { t } from "../../../rules/text";
import { basePart, page, saveOf } from "../stats";
import { isImmune } from "../traits";
import { saveFor } from "./saves";
import { bareDc, isWon, naturally, offer, rollSide, type War } from "./war";

/** For a save that another game's rule calls for, which names no DC. The figure is ours. */
const BORROWED_DC = 15;

const SAVED = { kind: "plain", won: t("kim.save.made"), lost: t("kim.save.failed") } as const;

/** Null for a creature that is immune. */
async function rollSave(context: Context, creature: Creature, request: SaveRequest): Promise<War | null> {
  const { tags = [], parts = [], bare } = request;
  if (!bare && isImmune(creature, tags)) return null;
  const which = saveFor(tags);
  const save = t(`kim.field.${which}`);
  const own = bare ? [basePart(creature, "bsb")] : [...saveOf(context.table, creature, which, tags).parts, ...parts];
  const label = t("kim.save.atDc", { save, dc: BORROWED_DC });
  const { side: roller, natural } = await rollSide(context, creature, { label, parts: own });
  const heading = { title: t("kim.save.title", { save }), rule: page("points/spending"), fold: "append" as const };
  return { heading, notes: [], roller, against: bareDc(BORROWED_DC), ...naturally(natural), stake: SAVED };
}

/** For a rule that cannot wait for a spend. */
export async function saveAtOnce(context: Context, creature: Creature, request: SaveRequest): Promise<boolean> {
  const war = await rollSave(context, creature, request);
  return !war || isWon(war);
}

function told({ verdict, lines = [] }: Aftermath): Line[] {
  return [...(verdict ? [verdict] : []), ...lines];
}

/** A failure that Luck could mend waits, with both results at stake. The card is the other rule's, so its buttons carry the war. */
export async function openSave(
  context: Context,
  creature: Creature,
  request: SaveRequest,
  consequence: Consequence,
): Promise<Aftermath> {
  const rolled = await rollSave(context, creature, request);
  const choices = rolled && offer(context.table, rolled);
  if (!rolled || !choices) return consequence(!rolled || isWon(rolled));

  const [won, lost] = [await consequence(true), await consequence(false)];
  const stake = { ...SAVED, ifWon: won.changes, ifLost: lost.changes, wonLines: told(won), lostLines: told(lost) };
  const war: War = { ...rolled, stake };
  const { name, uuid } = creature;
  const carrying = (button: Button): Button => ({
    ...button,
    // Several creatures may be saving on one card.
    label: t(button.action === "kim.letStand" ? "kim.war.standFor" : "kim.war.luckFor", { name }),
    args: { ...button.args, war },
    once: `war.${uuid}`,
  });
  return {
    open: true,
    verdict: { text: t("kim.war.soFar", { verdict: SAVED.lost }), tone: "mixed" },
    lines: [{ text: t("kim.save.open", { name }), tone: "mixed" }, ...(choices.lines ?? []).filter(({ only }) => only)],
    buttons: choices.buttons?.map(carrying),
  };
}
