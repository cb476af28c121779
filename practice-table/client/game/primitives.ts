/** The additions that Foundry makes to JavaScript's own objects, as far as systems commonly use them. */

function extend(target: object, members: object): void {
  for (const [name, value] of Object.entries(members) as [string, unknown][]) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max) });
  extend(Number, {
    isNumeric: (value: unknown): boolean =>
      value !== "" && value !== null && !Array.isArray(value) && !Number.isNaN(Number(value)),
  });
  extend(Array, {
    fromRange: (length: number, min = 0): number[] => Array.from({ length }, (_, index) => index + min),
  });
  extend(Number.prototype, {
    signedString(this: number): string {
      return this < 0 ? `−${String(-this)}` : `+${String(this)}`;
    },
  });
  extend(String.prototype, {
    capitalize(this: string): string {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase(this: string): string {
      return this.toLowerCase().replace(/(^| )\S/g, (start) => start.toUpperCase());
    },
    slugify(this: string, { replacement = "-", strict = false } = {}): string {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
      return (strict ? plain.replace(/[^a-z0-9\s-]/g, "") : plain).replace(/[\s-]+/g, replacement);
    },
  });
  extend(Array.prototype, {
    filterJoin(this: unknown[], separator: string): string {
      return this.filter(Boolean).join(separator);
    },
    findSplice(this: unknown[], test: (value: unknown) => boolean, ...replacement: unknown[]): unknown {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
    },
  });
  for (const name of ["find", "some", "every", "reduce", "map", "filter"] as const) {
    extend(Set.prototype, {
      [name](this: Set<unknown>, ...args: unknown[]): unknown {
        const result: unknown = Reflect.apply(Reflect.get(Array.prototype, name), [...this], args);
        return name === "map" || name === "filter" ? new Set(result as unknown[]) : result;
      },
    });
  }
  extend(Set.prototype, {
    first(this: Set<unknown>): unknown {
      return this.values().next().value;
    },
  });
}
