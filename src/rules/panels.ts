/** Ready-made panels, for what every game's sheet has. */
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
