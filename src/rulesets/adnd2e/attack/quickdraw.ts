import type { ActorContext } from "../../../rules/action";
import type { Card, Line } from "../../../rules/card";
import type { Creature, Item } from "../../../rules/creature";
import { isFighting, presentRound, type Table } from "../../../rules/table";
import { t } from "../../../rules/text";
import { sourceOf } from "../character";
import { actorData, page } from "../model";
import { canQuickdraw } from "./rates";

/** The extra arrows that stood declared when this round's initiative was rolled. */
export function declaredArrows(creature: Creature, table: Table): number {
  const { extraArrows, arrowsChangedIn, arrowsBefore } = actorData.of(creature);
  return arrowsChangedIn && arrowsChangedIn === presentRound(table) ? arrowsBefore : extraArrows;
}

/** It holds at once, even in the middle of a round, since the GM may allow that. */
export async function declareArrows({ actor, host, table }: ActorContext, extraArrows: number): Promise<Card | void> {
  const arrowsChangedIn = isFighting(actor, table) ? presentRound(table) : "";
  const adnd2e = { extraArrows, arrowsChangedIn, arrowsBefore: declaredArrows(actor, table) };
  await host.edit(actor, { system: { adnd2e } });
  if (extraArrows === 0 || sourceOf(actor, "quickdraw")) return;
  return {
    title: t("adnd2e.choice.features.quickdraw"),
    only: { owners: actor.uuid },
    lines: [{ text: t("adnd2e.quickdraw.lacks", { name: actor.name }), tone: "mixed" }],
    rule: page("combat/quickdraw"),
  };
}

/** Tells the table when a bow is shot with another number of arrows than was declared before the round. */
export function lateDeclaration(archer: Creature, weapon: Item<"weapon">, table: Table): Line[] {
  const [declared, now] = [declaredArrows(archer, table), actorData.of(archer).extraArrows];
  if (declared === now || !canQuickdraw(archer, weapon)) return [];
  return [{ text: t("adnd2e.quickdraw.late", { declared, now }), tone: "mixed" }];
}
