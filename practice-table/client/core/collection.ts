/** A Map that iterates over its values and has the array methods. */
export class Collection<V> {
  readonly #map: Map<string, V>;

  constructor(entries?: Iterable<readonly [string, V]>) {
    this.#map = new Map(entries);
  }

  get size(): number {
    return this.#map.size;
  }

  get contents(): V[] {
    return Array.from(this.values());
  }

  [Symbol.iterator](): IterableIterator<V> {
    return this.values();
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#map.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: unknown }).name === name);
    if (strict && value === undefined) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return value;
  }

  set(key: string, value: V): this {
    this.#map.set(key, value);
    return this;
  }

  has(key: string): boolean {
    return this.#map.has(key);
  }

  delete(key: string): boolean {
    return this.#map.delete(key);
  }

  clear(): void {
    this.#map.clear();
  }

  keys(): IterableIterator<string> {
    return this.#map.keys();
  }

  values(): IterableIterator<V> {
    return this.#map.values();
  }

  entries(): IterableIterator<[string, V]> {
    return this.#map.entries();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    let index = 0;
    for (const value of this) if (test(value, index++)) return value;
    return undefined;
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  map<R>(transform: (value: V, index: number) => R): R[] {
    return this.contents.map(transform);
  }

  reduce<R>(step: (result: R, value: V, index: number) => R, initial: R): R {
    return this.contents.reduce(step, initial);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.find(test) !== undefined;
  }

  every(test: (value: V, index: number) => unknown): boolean {
    return this.contents.every(test);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): unknown[] {
    return this.map((value) => (value as { toJSON?: () => unknown }).toJSON?.() ?? value);
  }
}
