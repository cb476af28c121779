/** A large window, loaded when it is first opened. */
export type Lazy<T> = () => Promise<{ default: T }>;

/** A function from a script that is loaded when it is first called. */
export function lazyRun<Script, Args extends unknown[], Result>(
  load: () => Promise<Script>,
  pick: (loaded: Script) => (...args: Args) => Result | Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => pick(await load())(...args);
}

/** The same for several async functions of one script, by their names. */
export function lazyMethods<Name extends string, Script extends Record<Name, (...args: never[]) => Promise<unknown>>>(
  load: () => Promise<Script>,
  names: readonly Name[],
): Pick<Script, Name> {
  const methods = names.map((name) => [name, lazyRun(load, (loaded) => loaded[name])]);
  return Object.fromEntries(methods) as Pick<Script, Name>;
}
