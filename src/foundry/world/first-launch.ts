import { stableId } from "../../engine/ids";
import { WELCOME } from "../../features/core/welcome-card";
import { postCards } from "../chat/post";
import { readSetting, writeSetting } from "./settings";

/** Greets the GM of a new world, once. */
export async function welcome(): Promise<void> {
  if (readSetting("welcomed") || game.actors.size > 0) return;
  await postCards([{ card: WELCOME, id: stableId("welcome") }]);
  await writeSetting("welcomed", true);
}
