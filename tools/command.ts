import { messageOf, SourceError } from "./data.ts";

/** Runs a command's body. A mistake in a source file or a flag prints as its message alone. */
export async function command(body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    const isFlag = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    // The bundler's message already shows the faulty line.
    const isBundling = error instanceof Error && "errors" in error;
    console.error(error instanceof SourceError || isFlag || isBundling ? messageOf(error) : error);
    process.exitCode = 1;
  }
}

/** npm runs a script in the project's root, but the paths in its flags were typed wherever the user stood. */
export function returnToTypedFolder(): void {
  const { INIT_CWD, npm_lifecycle_event: script } = process.env;
  // Under `npm test` a tool inherits these variables, though nobody typed its flags.
  if (INIT_CWD && script !== "test" && script !== "npx") process.chdir(INIT_CWD);
}
