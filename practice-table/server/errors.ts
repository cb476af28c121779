/** A mistake of the person starting the table: shown as one sentence, without a stack. */
export class TableError extends Error {}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
