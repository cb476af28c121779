import { percentLeft } from "../../combat/hit-points";
import { ACTOR_CORE } from "../../creature";
import { FIGHT_MOMENTS } from "../../module";
import { part, sum } from "../../parts";
import { controlsOf } from "../../schema/form";
import { bonuses } from "../../table";
import { t } from "../../text";
import type { Badge, Panel, SheetView } from "../../view";

/** What the `hb-hp` partial shows. A maximum that rules add to is shown worked out, and edited on the Details tab. */
function hitPointsView({ actor, source, table }: SheetView, band?: Badge): object {
  const stored = source.system.hp;
  const { value, max } = actor.system.hp;
  const parts = [part(t("core.rolled"), stored.max), ...bonuses(table, actor, "hpMax")];
  const share = percentLeft(value, max);
  const effects = part(t("sheet.activeEffects"), max - sum(parts).total);
  return {
    stored,
    max: sum([...parts, effects]),
    bonus: max !== stored.max,
    share,
    band,
    tempHint: t("core.tempHp"),
  };
}

/** Hit points for the header, in a game that has them. */
export function hitPointsPanel(band?: (view: SheetView) => Badge | undefined): Panel {
  return {
    place: "stats",
    order: 0,
    template: "sheets/hit-points",
    context: (view) => hitPointsView(view, band?.(view)),
  };
}

/** What the `hb-targets` partial shows: those still fighting on another side than this creature's, one click each. */
export function targetsView({ actor, table }: SheetView): object[] {
  const fighters = table.fight()?.fighters ?? [];
  const own =
    fighters.find(({ creature }) => creature.uuid === actor.uuid)?.side ??
    (actor.type === "character" ? "party" : "foes");
  const targeted = new Set(table.targets().map(({ uuid }) => uuid));
  return fighters
    .filter(({ hidden }) => table.isGM || !hidden)
    .filter(
      ({ creature, side, defeated }) =>
        creature.uuid !== actor.uuid && (targeted.has(creature.uuid) || (side !== own && !defeated)),
    )
    .map(({ creature: { uuid, name }, defeated }) => ({
      uuid,
      name,
      defeated,
      on: targeted.has(uuid),
      hint: t("core.targetHint"),
    }));
}

/** For a game that is usually played on a map: its foes at the top of the Play tab, in a fight that has none. */
export const targetsPanel: Panel = {
  place: "play",
  order: -10,
  template: "sheets/targets",
  wide: true,
  shows: ({ editable, table }) => editable && Boolean(table.fight()?.fighters.some(({ offMap }) => offMap)),
  context: (view) => ({ targets: targetsView(view) }),
};

const panels: Panel[] = [
  {
    place: "details",
    order: 900,
    template: "sheets/core",
    context({ source, table }) {
      const { hp, size, kinds } = ACTOR_CORE;
      const hasUpkeep = (moment: (typeof FIGHT_MOMENTS)[number]): boolean =>
        table.modules.some(({ upkeep }) => upkeep?.[moment]);
      return {
        controls: table.ruleset.bar ? [] : controlsOf({ hp, size, kinds }, source.system, "system.", "core"),
        moments: FIGHT_MOMENTS.filter(hasUpkeep).map((id) => ({ id, label: t(`moment.${id}`) })),
      };
    },
  },
];

export default panels;
