import { messageOf, SourceError } from "./data.ts";

/** Runs a command's body. A mistake in a source file or a flag prints as its message alone. */
export async function command(body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    const isFlag = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    console.error(error instanceof SourceError || isFlag ? messageOf(error) : error);
    process.exitCode = 1;
  }
}
