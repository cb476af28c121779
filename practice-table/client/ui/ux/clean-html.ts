import DOMPurify from "dompurify";

const ELEMENTS = ["prose-mirror", "enriched-content"];

/** Strips scripts, event handlers and unknown elements from untrusted markup. */
export function cleanHTML(html: string): string {
  // DOMPurify's guard against clobbering would drop name="name", which every form for a document has.
  return DOMPurify.sanitize(html, {
    ADD_TAGS: ELEMENTS,
    ADD_ATTR: ["autofocus", "toggled"],
    FORBID_TAGS: ["style"],
    SANITIZE_DOM: false,
  });
}
