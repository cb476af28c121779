import { actionFor, findAction } from "../../rules/game";
import { t } from "../../rules/text";
import { MODULES } from "../../rulesets";
import { bindControls } from "../apps/controls";
import { addEnricher } from "../compat";
import { table } from "../world/table";
import { localize } from "./i18n";

/** Turns `[[/save poison]]{Save or die}` into a button. A command that this game lacks is left as its label. */
function inlineButton([, command = "", given = "", label]: RegExpMatchArray): HTMLElement {
  const word = command.toLowerCase();
  const argument = given.trim();
  const name = actionFor(table, "inline", word) ?? "";
  const action = findAction(table, name);
  const element = document.createElement(action ? "a" : "span");
  element.textContent = label ?? localize(t(`inline.${word}`, { argument })).trim();
  if (!action) return element;
  const isNumber = action.args?.[action.main ?? ""]?.kind === "number";
  const args = action.main && argument ? { [action.main]: isNumber ? Number(argument) : argument } : {};
  Object.assign(element, { className: "housebox hb-inline", role: "button", tabIndex: 0 });
  Object.assign(element.dataset, { hbAct: name, args: JSON.stringify(args) });
  return element;
}

const bound = new WeakSet<HTMLElement>();

export function registerInlineButtons(): void {
  const commands = new Set(MODULES.flatMap((module) => Object.keys(module.inline ?? {})));
  addEnricher({
    id: "housebox",
    pattern: new RegExp(`\\[\\[/(${[...commands].join("|")})( [^\\]]*)?\\]\\](?:\\{([^}]+)\\})?`, "gi"),
    enricher: (match) => Promise.resolve(inlineButton(match)),
    onRender(element) {
      // Inside one of our sheets, the sheet's own listener knows whose button it is.
      if (bound.has(element) || element.closest(".hb-sheet")) return;
      bound.add(element);
      bindControls(element, {});
    },
  });
}
