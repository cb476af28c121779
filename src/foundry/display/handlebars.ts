import { percent } from "../../engine/dice/odds";
import { pageUuid, SYSTEM_ID } from "../../engine/ids";
import type { Sum } from "../../engine/parts";
import { isRecord } from "../../engine/schema";
import { signed, t, type Phrase, type Text } from "../../engine/text";
import { escapeHtml, hasPhrase, localize } from "./i18n";

interface Call {
  hash: Record<string, unknown>;
}

function attributes(values: Record<string, string | undefined>): Handlebars.SafeString {
  const pairs = Object.entries(values).flatMap(([name, value]) => (value ? [`${name}="${escapeHtml(value)}"`] : []));
  return new Handlebars.SafeString(pairs.join(" "));
}

/** "20 = base 10 + chain mail 4 − curse 1" */
function explain({ total, parts }: Sum): string {
  const terms = parts.map(({ label, value, struck }, index) => {
    const term = `${localize(label)} ${Math.abs(value)}`;
    const sign = value < 0 ? "− " : index > 0 ? "+ " : "";
    return struck ? localize(t("core.struck", { term: sign + term })) : sign + term;
  });
  return terms.length > 0 ? `${localize(total)} = ${terms.join(" ")}` : localize(total);
}

/** As `explain`, with the parts that do not count struck through. */
function explainInHtml(sum: Sum): string {
  const rows = sum.parts.map(({ label, value, struck }) => {
    const row = escapeHtml(`${signed(value)} ${localize(label)}`);
    return struck ? `<s>${row}</s>` : row;
  });
  return [`<b>${escapeHtml(localize(sum.total))}</b>`, ...rows].join("<br>");
}

function callAttributes(kind: string, action: unknown, { hash: { as, args, ...rest } }: Call): Handlebars.SafeString {
  const all = { ...(isRecord(args) ? args : {}), ...rest };
  return attributes({
    [`data-hb-${kind}`]: String(action),
    [kind === "drop" ? "data-drop-args" : "data-args"]: Object.keys(all).length > 0 ? JSON.stringify(all) : undefined,
    "data-as": typeof as === "string" ? as : undefined,
  });
}

/** These stand on every row of a list, and a letter of core's icon font paints much faster than a masked picture. */
const IN_CORE_FONT = new Map([
  ["quill", "feather-pointed"],
  ["trash-can", "trash-can"],
  ["receive-money", "hand-holding"],
]);

function glyph(name: string): Handlebars.SafeString {
  const letter = IN_CORE_FONT.get(name);
  if (letter) return new Handlebars.SafeString(`<i class="hb-icon fa-solid fa-${letter}" aria-hidden="true"></i>`);
  const url = `url(systems/${SYSTEM_ID}/assets/glyphs/${String(name).replace(/[^\w-]/g, "")}.svg)`;
  return new Handlebars.SafeString(`<span class="hb-icon" aria-hidden="true" style="mask-image:${url}"></span>`);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    "hb-t": (key: string, { hash }: Call) => localize(t(key, hash as Phrase["data"])),
    "hb-text": (text: Text) => localize(text),
    /** A hint's words, or nothing if the language file has none. */
    "hb-hint": (text?: Text) => (isRecord(text) && !hasPhrase(text as Phrase) ? "" : localize(text)),
    "hb-signed": (value: number) => signed(value),
    /** A chance is null where dice are too involved to count. */
    "hb-percent": (chance: number | null) => (chance === null ? localize(t("formula.noOdds")) : percent(chance)),
    /** The class of a heading that is long enough to need cutting short. */
    "hb-lengthy": (text: Text) => (localize(text).length > 40 ? "hb-lengthy" : ""),
    "hb-nth": (index: number) => index + 1,
    /** Text for a textarea or an attribute. Core indents every line that a partial writes, a user's own among them. */
    "hb-verbatim": (text?: string) => new Handlebars.SafeString(escapeHtml(text ?? "").replace(/\r?\n/g, "&#10;")),
    /** A number's input. With type="number" the browser would drop a comma, a slash or a unit before we saw it. */
    "hb-number": () => attributes({ type: "text", role: "spinbutton", autocomplete: "off", spellcheck: "false" }),
    "hb-json": (value: unknown) => JSON.stringify(value),
    "hb-icon": glyph,
    "hb-tip": (text?: Text) => attributes({ "data-tooltip-text": localize(text) }),
    "hb-sum": explain,
    "hb-explain": (sum?: Sum) => {
      if (!sum) return "";
      const tip = sum.parts.some(({ struck }) => struck)
        ? { "data-tooltip-html": explainInHtml(sum) }
        : { "data-tooltip-text": explain(sum) };
      return attributes({ ...tip, "aria-description": explain(sum) });
    },
    "hb-act": (action: string, call: Call) => callAttributes("act", action, call),
    "hb-drop": (action: string, call: Call) => callAttributes("drop", action, call),
    "hb-drag": ({ hash: { as, args, ...rest } }: Call) =>
      attributes({
        draggable: "true",
        "data-hb-drag": JSON.stringify({ as, args: { ...(isRecord(args) ? args : {}), ...rest } }),
      }),
    "hb-rule": (address: unknown) => {
      if (typeof address !== "string" || !address) return "";
      const label = localize(t("core.readRule"));
      const link = attributes({ "data-hb-open": pageUuid(address), "aria-label": label, "data-tooltip-text": label });
      return new Handlebars.SafeString(
        `<a class="hb-rule fa-solid fa-book-open" role="link" tabindex="0" ${link.toString()}></a>`,
      );
    },
  });
}
