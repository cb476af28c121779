import { Marked, type TokenizerAndRendererExtension } from "marked";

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
    block: (text) => marked.parse(text, { async: false }).trim(),
    inline: (text) => marked.parseInline(text, { async: false }).trim(),
  };
}
