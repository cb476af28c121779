import { strictOptions } from "../../core/strict.ts";
import { el, escapeHTML, parseHTML } from "../dom.ts";
import { host, localize } from "../host.ts";
import { cleanHTML } from "./clean-html.ts";

interface NotifyOptions {
  localize?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
  escape?: boolean;
  clean?: boolean;
  format?: Record<string, unknown>;
}

interface Notification {
  message: string;
  type: string;
  remove(): void;
  update(change?: { message?: string; pct?: number }): void;
}

const LIFETIME_MS = 5000;

/** A message is markup: it is cleaned but never escaped. Only the values in `format` are escaped. */
function markup(message: string, { format, escape = true, clean = true, ...options }: NotifyOptions): string {
  if (!format) return options.localize ? localize(message) : clean ? cleanHTML(message) : message;
  const values = Object.entries(format).map(
    ([key, value]) => [key, escape ? escapeHTML(String(value)) : value] as const,
  );
  const html = host.game.i18n.format(message, Object.fromEntries(values));
  return clean && !escape ? cleanHTML(html) : html;
}

class Notifications {
  readonly element = el("ol", { id: "notifications", "aria-label": "Notifications", "aria-live": "polite" });

  notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    strictOptions("a notification", options, [
      "localize",
      "permanent",
      "progress",
      "console",
      "escape",
      "clean",
      "format",
    ]);
    const html = markup(message instanceof Error ? message.message : String(message), options);
    const item = el("li", { class: `notification ${type}` }, el("p", {}, parseHTML(html)));
    const remove = (): void => item.remove();
    item.addEventListener("click", remove);
    if (!this.element.isConnected) document.body.append(this.element);
    this.element.append(item);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    // A message to the user is no fault of the program, so it never reaches the console as an error.
    if (options.console !== false) console.info(`${type}: ${item.textContent}`);
    const bar = options.progress ? item.appendChild(el("progress", { max: "1", value: "0" })) : undefined;
    const update: Notification["update"] = ({ message: words, pct } = {}) => {
      if (words !== undefined) item.querySelector("p")?.replaceChildren(parseHTML(cleanHTML(words)));
      if (!bar || pct === undefined) return;
      bar.setAttribute("value", String(pct));
      if (pct >= 1) setTimeout(remove, LIFETIME_MS);
    };
    return { message: html, type, remove, update };
  }
  info(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }
  clear(): void {
    this.element.replaceChildren();
  }
}

export const notifications = new Notifications();
