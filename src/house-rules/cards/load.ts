import type * as Procedures from "./procedures";

export function procedures(): Promise<typeof Procedures> {
  return import("./procedures");
}
