import morphdom from "morphdom";
import { unsaved } from "./inputs";

function isBeingEdited(element: HTMLElement): boolean {
  return element.localName === "prose-mirror" ? (element as { open?: boolean }).open === true : unsaved.has(element);
}

function shouldUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (isBeingEdited(shown)) return false;
  if (shown.localName === "details") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  if (shown.localName !== "prose-mirror") return true;
  // The editor builds its own insides, so it is replaced whole, and only when its text has changed.
  if (shown.dataset.stamp !== fresh.dataset.stamp) shown.replaceWith(fresh.cloneNode(true));
  return false;
}

/**
 * Patches the parts that are already on show, and gives back the rest for core to insert.
 * Core would swap each part whole, losing half-typed text and any click that was under way.
 */
export function morphParts(result: unknown, content: HTMLElement): Record<string, HTMLElement> {
  const rest = Object.entries(result as Record<string, HTMLElement>).filter(([id, fresh]) => {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (shown) morphdom(shown, fresh, { onBeforeElUpdated: shouldUpdate });
    return !shown;
  });
  return Object.fromEntries(rest);
}
