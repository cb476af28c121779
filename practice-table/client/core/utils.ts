/** `foundry.utils`: every export here is a member of it. */
export { type Data, deepClone, deepEqual as objectsEqual, randomID } from "../../common/data.ts";
export { Collection } from "./collection.ts";
export * from "./objects.ts";

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: A): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export const debouncedReload = debounce(() => {
  location.reload();
}, 250);

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function isSubclass(cls: unknown, parent: abstract new (...args: never[]) => unknown): boolean {
  return typeof cls === "function" && (cls === parent || cls.prototype instanceof parent);
}

export function getRoute(path: string): string {
  return `/${path.replace(/^\/+|\/+$/g, "")}`;
}

export async function fetchJsonWithTimeout(url: string): Promise<unknown> {
  const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
  if (!response.ok) throw new Error(`${url} answered ${String(response.status)}.`);
  return response.json();
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 1000);
}

export function readTextFromFile(file: Blob): Promise<string> {
  return file.text();
}

/** Runs at most `max` tasks at once, in the order they were added. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  active = 0;

  constructor(readonly max = 1) {}

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}
