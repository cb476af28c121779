/** `npm start`: builds, then serves the practice table. */
import { stopWithNpm, tableDefaults } from "../bin/table.mjs";
import { buildTable } from "../practice-table/build.ts";
import { runTable } from "../practice-table/server/cli.ts";
import { command, returnToTypedFolder } from "./command.ts";

await command(async () => {
  const flags = process.argv.slice(2);
  if (!flags.includes("--help")) {
    const { buildSystem } = await import("./build/index.ts");
    await buildSystem();
    await buildTable();
  }
  returnToTypedFolder();
  if (await runTable(flags, tableDefaults)) stopWithNpm();
});
