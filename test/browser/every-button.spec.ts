import { RULESETS } from "./support/rulesets.ts";
import * as host from "./support/host.ts";
import { sweeper } from "./support/sweep.ts";
import { expect, test } from "./support/table.ts";

/** The same spread of dice on every run. */
const UNIFORMS = Array.from({ length: 5000 }, (_, index) => ((index + 1) * Math.SQRT2 * 7) % 1);

async function aimAt(gm, name) {
  const toggle = host.tracker(gm).getByRole("button", { name: `Target ${name}`, exact: true });
  if ((await toggle.count()) === 0) return host.target(gm, name);
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
}

for (const { id, options = [] } of RULESETS) {
  test(`every button of the ${id} demo works, with all its switches on`, async ({ table }) => {
    test.slow();
    const settings = Object.fromEntries(options.map(({ module }) => [`housebox.${id}.rules.${module.id}`, true]));
    const { world } = await table.start({ world: id, settings });
    const gm = await table.join("Gamemaster");
    await table.scriptUniform(gm, UNIFORMS);
    const sweep = await sweeper(gm);
    await host.trackerButton(gm, "Begin Combat");

    for (const { name, type } of world.actors) {
      await aimAt(gm, world.actors.findLast((other) => other.type !== type).name);
      await host.openSheet(gm, name);
      await sweep(".hb-actor", type);
      await host.closeWindows(gm);
    }
    await aimAt(gm, world.actors.at(-1).name);
    await sweep("#combat", "tracker");
    await (await host.showTab(gm, "Actors")).getByRole("button", { name: "Party", exact: true }).click();
    await host.showTab(gm, "Chat and Combat");
    await expect(host.windows(gm)).toHaveCount(1);
    await sweep("#housebox-party-sheet", "party");
    await host.closeWindows(gm);
    const { clicked, refusals, faults } = await sweep(".sidebar-panel:has(.directory-header .hb-tools)", "directory");

    if (process.env.SWEEP) console.log(id, clicked.length, [...new Set(clicked)].join(" "), [...new Set(refusals)]);
    expect(faults).toEqual([]);
    expect(clicked).toEqual(expect.arrayContaining([`${id}.attack`, "party.restParty"]));
    expect(refusals.length, refusals.join("\n")).toBeLessThan(clicked.length / 2);
  });
}
