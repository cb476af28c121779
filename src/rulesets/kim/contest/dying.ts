import type { ActorContext } from "../../../rules/action";
import type { Card, Entry } from "../../../rules/card";
import { damage } from "../../../rules/combat/hit-points";
import { refuse, t } from "../../../rules/text";
import { stabilised } from "../changes";
import { mustStabilise } from "../defense";
import { POOLS } from "../rules/points";
import { abilityPart, page, situationPart } from "../stats";
import { advance } from "./stakes";
import { bareDc, rollSide, type War } from "./war";

const STABILISE_DC = 20;

/** A Constitution check, with no automatic 20. Failing costs a hit point. */
export async function stabilise(context: ActorContext): Promise<Card> {
  const { table, actor } = context;
  if (!mustStabilise(table, actor)) refuse("kim.refusal.notDying", { name: actor.name });
  const title = t("kim.stabilise.title");
  const parts = [abilityPart(actor, "con"), situationPart(actor)];
  const { side: roller } = await rollSide(context, actor, { label: title, parts, pools: [...POOLS] });
  const war: War = {
    heading: { title, rule: page("combat/dying") },
    notes: [],
    roller,
    against: bareDc(STABILISE_DC),
    stake: {
      kind: "plain",
      won: t("kim.condition.stable"),
      lost: t("kim.stabilise.bleeding"),
      ifWon: [stabilised.on(actor)],
      ifLost: [damage.on(actor, { amount: 1, byFoe: false })],
    },
  };
  return advance(context, war);
}

/** The same check as a share of the turn's summary. */
export async function stabiliseInUpkeep(context: ActorContext): Promise<Entry> {
  const { verdict, lines = [], buttons = [], changes, state } = await stabilise(context);
  return {
    changes,
    lines: [...(verdict ? [verdict] : []), ...lines],
    buttons: buttons.map((button) => ({ ...button, args: { ...button.args, war: state } })),
  };
}
