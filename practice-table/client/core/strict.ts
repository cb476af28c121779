/** The practice table refuses what it does not implement, so that a passing test never rests on a silent no-op. */

export function notImplemented(what: string): Error {
  return new Error(`${what} is not implemented by the practice table.`);
}

/** Names that promises, serialisers and debuggers probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"]);

/** Wraps a namespace so that reading a missing member throws. Members listed as `absent` read as undefined. */
export function strictNamespace<T extends object>(name: string, members: T, absent: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      if (PROBES.has(key) || absent.includes(key)) return undefined;
      throw notImplemented(`${name}.${key}`);
    },
  });
}

/** Throws if an options object holds a key that is not listed. */
export function strictOptions<T extends object>(name: string, options: T, known: readonly string[]): T {
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(key)) throw notImplemented(`The "${key}" option of ${name}`);
  }
  return options;
}

/** For objects that systems add their own members to: only the listed Foundry members throw, until assigned. */
export function refuseMembers(name: string, target: object, members: readonly string[]): void {
  for (const key of members) {
    Object.defineProperty(target, key, {
      configurable: true,
      get(): never {
        throw notImplemented(`${name}.${key}`);
      },
      set(this: object, value: unknown): void {
        Object.defineProperty(this, key, { value, writable: true, configurable: true, enumerable: true });
      },
    });
  }
}
