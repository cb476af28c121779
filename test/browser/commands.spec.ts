/** The `housebox table` command, run as an installed package runs it: plain Node on the built files. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fromRoot } from "../../tools/paths.ts";
import { expect, test } from "./support/table.ts";

test("housebox table serves the demo world, and names a busy port", async ({ page, generation }) => {
  const command = [fromRoot("bin/housebox.mjs"), "table", "--no-open", "--foundry", String(generation), "--port"];
  const server = spawn(process.execPath, [...command, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [output] = await once(server.stdout, "data");
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(String(output));
    await page.goto(`${url}/?user=Player 1`);
    await page.waitForFunction("globalThis.game?.ready");
    const seen = await page.evaluate(() => [game.system.id, game.release.generation, game.user.character?.type]);
    expect(seen).toEqual(["housebox", generation, "character"]);

    const second = spawnSync(process.execPath, [...command, port], { encoding: "utf8" });
    expect(second.status).toBe(1);
    expect(second.stderr).toContain(`Port ${port} is already in use`);
  } finally {
    server.kill();
  }
});
