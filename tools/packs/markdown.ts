import { Marked, type TokenizerAndRendererExtension } from "marked";
import { SourceError } from "../data.ts";

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Without this, the stars in `[[2*1d6*10]]` would become emphasis. */
const inlineRoll: TokenizerAndRendererExtension = {
  name: "inlineRoll",
  level: "inline",
  start: (source) => source.indexOf("[["),
  tokenizer(source) {
    const raw = /^\[\[.+?\]{2,3}(\{[^}]*\})?/.exec(source)?.[0];
    return raw ? { type: "inlineRoll", raw } : undefined;
  },
  renderer: ({ raw }) => escapeHtml(raw),
};

export interface Markdown {
  block(text: string): string;
  /** For a phrase: no enclosing paragraph. */
  inline(text: string): string;
}

/** marked asks for a bug report on every error that passes through it, a mistake in our own sources too. */
function ownErrors(parse: () => string): string {
  try {
    return parse().trim();
  } catch (error) {
    if (error instanceof SourceError) error.message = error.message.replace(/\nPlease report this to \S+$/, "");
    throw error;
  }
}

/** Markdown to HTML, in which a link to `@reference` becomes Foundry's `@UUID[...]{label}`. */
export function markdownWith(uuidOf: (reference: string) => string): Markdown {
  const marked = new Marked({
    extensions: [inlineRoll],
    renderer: {
      link({ href, tokens }): string | false {
        if (!href.startsWith("@")) return false;
        // Foundry finds links within one text node, so a label can hold no markup.
        const label = this.parser.parseInline(tokens).replace(/<[^>]*>/g, "");
        return `@UUID[${uuidOf(href.slice(1))}]${label && `{${label.replace(/\s+/g, " ")}}`}`;
      },
    },
  });
  return {
    block: (text) => ownErrors(() => marked.parse(text, { async: false })),
    inline: (text) => ownErrors(() => marked.parseInline(text, { async: false })),
  };
}
