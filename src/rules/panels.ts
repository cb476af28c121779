/** Ready-made panels, for what every game's sheet has. */
import type { Sum } from "./parts";
import type { Control } from "./schema/form";
import type { Text } from "./text";
import type { Panel, SheetView } from "./view";

/** Generated inputs under a heading. `rule` is a rules page, as "pack/entry/page". */
export function fieldsPanel(
  place: Panel["place"],
  order: number,
  heading: { title: Text; rule?: string; hint?: Text },
  controls: (view: SheetView) => Control[],
): Panel {
  return { template: "sheets/fields", place, order, context: (view) => ({ ...heading, controls: controls(view) }) };
}

/** A number in the header. With an `action` it can be rolled. */
export interface HeaderStat {
  label: Text;
  value: Text | number;
  sum?: Sum;
  action?: string;
  args?: object;
}

export function statsPanel(stats: (view: SheetView) => HeaderStat[]): Panel {
  return { template: "sheets/stats", place: "stats", order: 10, context: (view) => ({ stats: stats(view) }) };
}
