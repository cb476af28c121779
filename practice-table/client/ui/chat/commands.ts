import { generation } from "../../core/globals.ts";
import { select } from "../dom.ts";
import { host } from "../host.ts";
import { ROLL_COMMAND } from "../ux/text-editor.ts";

const MODE_SETTING = generation >= 14 ? "messageMode" : "rollMode";
const MODES = { public: "Public Roll", gm: "Private GM Roll", blind: "Blind GM Roll", self: "Self Roll" };

function modeKey(mode: string): string {
  return generation >= 14 ? mode : `${mode}roll`;
}

export function modePicker(): HTMLSelectElement {
  const { settings } = host.game;
  const choices = Object.entries(MODES).map(([mode, label]): [string, string] => [modeKey(mode), label]);
  const picker = select({ "aria-label": "Roll mode" }, choices, settings.get("core", MODE_SETTING) as string);
  picker.addEventListener("change", () => void settings.set("core", MODE_SETTING, picker.value));
  host.Hooks.on("clientSettingChanged", () => (picker.value = settings.get("core", MODE_SETTING) as string));
  return picker;
}

/** Posts what was typed into the chat box: a roll command, or else speech. Bad input throws. */
export async function processMessage(log: object, typed: string): Promise<unknown> {
  const text = typed.trim();
  const speaker = host.ChatMessage.getSpeaker();
  if (!text || !host.Hooks.call("chatMessage", log, text, { user: host.game.user.id, speaker })) return undefined;
  const command = ROLL_COMMAND.exec(text);
  if (!command) {
    if (text.startsWith("/")) throw new Error(`${text.split(/\s/)[0] ?? ""} is not a valid chat message command.`);
    return host.getDocumentClass("ChatMessage").create({ content: text.replaceAll("\n", "<br>"), speaker });
  }
  const [formula = "", flavor] = text.slice(command[0].length).split("#");
  const mode = Object.keys(MODES).find((name) => name[0] === command[1]?.[0]?.toLowerCase());
  const roll = await new host.CONFIG.Dice.rolls[0](formula.trim()).evaluate();
  return roll.toMessage({ speaker, flavor }, mode ? { [MODE_SETTING]: modeKey(mode) } : {});
}
