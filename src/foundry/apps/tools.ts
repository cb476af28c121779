import { toolsAt } from "../../rules/game";
import type { Tool } from "../../rules/view";
import { render } from "../display/templates";
import { table } from "../world/table";
import { bindControls } from "./controls";

/** A row of the game's buttons for one place in core's interface, or null if it has none for this user. */
export async function toolbar(place: Tool["place"]): Promise<HTMLElement | null> {
  const tools = toolsAt(table, place).filter(({ gmOnly }) => table.isGM || !gmOnly);
  if (tools.length === 0) return null;
  const bar = document.createElement("div");
  bar.className = "housebox hb-tools";
  bar.innerHTML = await render("apps/tools", { tools });
  bindControls(bar, {});
  return bar;
}

export async function addDirectoryTools(directory: HTMLElement): Promise<void> {
  const bar = await toolbar("actors");
  directory.querySelector(".hb-tools")?.remove();
  if (bar) directory.querySelector(".directory-header")?.append(bar);
}
