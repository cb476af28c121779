import { errorMessage } from "../../common/data.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let nextId = 1;

function run(entry: Registration, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    Hooks.onError(`Hooks.${entry.hook}`, error, { msg: `Error in a "${entry.hook}" hook` });
    return undefined;
  }
}

/** Listeners run in order and are never awaited; one that throws is logged and the rest still run. */
export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    const id = nextId++;
    // A new array each time, so that a listener may add or remove others while the hook runs.
    events[hook] = [...(events[hook] ?? []), { hook, id, fn, once }];
    return id;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Listener): void {
    events[hook] = (events[hook] ?? []).filter((entry) => entry.id !== which && entry.fn !== which);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },

  onError(location: string, error: unknown, { msg = "" }: { msg?: string } = {}): void {
    console.error(`${msg || location}: ${errorMessage(error)}`, error);
    if (location !== "Hooks.error") Hooks.callAll("error", location, error, {});
  },
};
