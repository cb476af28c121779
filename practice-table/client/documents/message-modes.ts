/** Who sees a message. The two generations name the setting, the option and its values differently. */
import type { Data } from "../../common/data.ts";
import type { Generation } from "../../common/protocol.ts";
import { game, generation } from "../core/globals.ts";

export const MODE_OPTION = generation >= 14 ? "messageMode" : "rollMode";

export const MODES: Record<Generation, Record<string, { label: string; icon: string }>> = {
  13: {
    publicroll: { label: "Public Roll", icon: "fa-solid fa-globe" },
    gmroll: { label: "Private GM Roll", icon: "fa-solid fa-user-secret" },
    blindroll: { label: "Blind GM Roll", icon: "fa-solid fa-eye-slash" },
    selfroll: { label: "Self Roll", icon: "fa-solid fa-user" },
  },
  14: {
    public: { label: "Public", icon: "fa-solid fa-globe" },
    gm: { label: "Private to GMs", icon: "fa-solid fa-user-secret" },
    blind: { label: "Blind to GMs", icon: "fa-solid fa-eye-slash" },
    self: { label: "Self only", icon: "fa-solid fa-user" },
    ic: { label: "In character", icon: "fa-solid fa-hat-wizard" },
  },
};

/** Sets `whisper` and `blind` in place. Without a mode, the user's current one applies. */
export function applyVisibility(data: Data, given: string | undefined, spelling = generation): Data {
  const useCurrent = given === undefined || given === "roll";
  const mode = useCurrent ? String(game.settings.get("core", MODE_OPTION)) : given;
  if (!useCurrent && !(mode in MODES[spelling]))
    throw new Error(`"${mode}" is not a message mode of v${String(spelling)}.`);
  const audience = mode.replace(/roll$/, "");
  const addressed = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (audience === "self") data.whisper = [game.userId];
  else if (audience !== "gm" && audience !== "blind") data.whisper = [];
  else if (!addressed) data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = audience === "blind";
  return data;
}
