/** `npm run build [-- --clean --readable --table]` */
import { parseArgs } from "node:util";
import { buildTable } from "../practice-table/build.ts";
import { command } from "./command.ts";

await command(async () => {
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({ options: { clean: flag, readable: flag, table: flag } });
  // Imported here because loading it reads the packs, whose mistakes should print plainly too.
  const { buildSystem } = await import("./build/index.ts");
  await buildSystem(values);
  if (values.table) await buildTable();
  // On stderr, because `npm pack` builds too, and scripts read the tarball's name from its stdout.
  console.error(`Built the system in dist/${values.table ? " and the practice table in build/" : ""}.`);
});
