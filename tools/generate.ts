/** `npm run generate` rewrites the generated files. With `--check` it only reports those that have drifted. */
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { command } from "./command.ts";
import { readJson, SourceError } from "./data.ts";
import { generatedFiles } from "./manifest.ts";
import { fromRoot } from "./paths.ts";

await command(async () => {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  for (const [name, content] of Object.entries(generatedFiles())) {
    const filepath = fromRoot(name);
    if (existsSync(filepath) && JSON.stringify(readJson(filepath)) === JSON.stringify(content)) continue;
    if (values.check) throw new SourceError(`${name} is out of date. Run: npm run generate`);
    const text = JSON.stringify(content, null, 2);
    writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
    console.log(`Rewrote ${name}.`);
  }
});
