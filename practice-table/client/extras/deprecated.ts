import { generation } from "../core/globals.ts";

const warned = new Set<string>();

/** Warns once. The browser tests fail on this warning, so that Housebox cannot come to rely on any of it. */
export function warnDeprecated(what: string): void {
  if (!warned.has(what)) console.warn(`Deprecated: ${what}`);
  warned.add(what);
}

/** Adds members that warn when they are read, unless this generation has removed them. */
export function addDeprecated(target: object, members: Record<string, unknown>, removedIn: number): void {
  if (generation >= removedIn) return;
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, {
      configurable: true,
      get(): unknown {
        warnDeprecated(name);
        return value;
      },
    });
  }
}
