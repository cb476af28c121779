/** What the GM's rolls for a creature have in common. */
import { s } from "../../engine/schema";
import type { Tool } from "../../engine/view";

export const SUBJECT = { who: s.text(), modifier: s.int(0, { min: -20, max: 20 }) };

/** The same button of the GM's in several places. */
export function gmTool(places: readonly Tool["place"][], tool: Omit<Tool, "place">): Tool[] {
  return places.map((place) => ({ ...tool, place, gmOnly: true }));
}
