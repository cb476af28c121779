import { toolsAt } from "../../engine/in-play";
import type { Tool } from "../../engine/view";
import { render } from "../display/templates";
import { gameLoaded, gameState } from "../world/game-state";
import { bindControls } from "./controls";

/** A row of the game's buttons for one place in core's interface, or null if it has none for this user. */
export async function toolbar(place: Tool["place"]): Promise<HTMLElement | null> {
  await gameLoaded();
  const tools = toolsAt(gameState, place).filter(({ gmOnly }) => gameState.isGM || !gmOnly);
  if (tools.length === 0) return null;
  const bar = document.createElement("div");
  bar.className = "housebox hb-tools";
  bar.innerHTML = await render("foundry/applications/tools", { tools });
  bindControls(bar, {});
  return bar;
}

export async function addDirectoryTools(directory: HTMLElement): Promise<void> {
  const bar = await toolbar("actors");
  directory.querySelector(".hb-tools")?.remove();
  if (bar) directory.querySelector(".directory-header")?.append(bar);
}
