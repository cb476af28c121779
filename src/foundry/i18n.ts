import { Cancelled, Refusal, t, type Phrase, type Text } from "../rules/text";

export function hasPhrase({ key }: Phrase): boolean {
  return game.i18n.has(`HB.${key}`);
}

/** Plain text, never markup: whoever puts it in a page escapes it. */
export function localize(text: Text | number | null | undefined): string {
  if (text === null || text === undefined) return "";
  if (typeof text === "number") return text < 0 ? `−${-text}` : String(text);
  if (Array.isArray(text)) return text.map(localize).join(", ");
  if (typeof text !== "object") return String(text);
  const data = text.data ?? {};
  return game.i18n.localize(`HB.${text.key}`).replace(/\{(\w+)\}/g, (_, name: string) => localize(data[name]));
}

export function escapeHtml(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Notifications take markup, so users' names are escaped on the way. */
export function tell(text: Text, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications.notify(escapeHtml(localize(text)), level === "warn" ? "warning" : level, { console: false });
}

/** Runs something a user asked for. A refusal is shown to them, and anything else is reported as a fault. */
export async function politely<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) tell(error.reason);
    else if (!(error instanceof Cancelled)) {
      console.error(error);
      tell(t("refusal.fault", { message: error instanceof Error ? error.message : String(error) }), "error");
    }
    return null;
  }
}
