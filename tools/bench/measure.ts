import { messageKiB, writesPerAttack } from "./attacks.ts";
import { GAMES, sturdyDemo } from "./games.ts";
import type { Key } from "./limits.ts";
import { rollAt500Messages } from "./long-log.ts";
import { roundAt10xCombatants } from "./round.ts";
import type { Reading } from "./samples.ts";
import { type Lab, seated, worldOf } from "./seat.ts";
import { heapGrowthMiB, sheetAt10xItems } from "./sheets.ts";
import { startupKiB } from "./startup.ts";

/** Every case of the figures asked for. Each game's demo is started once, for all that it can show. */
export async function measure(lab: Lab, keys: readonly Key[]): Promise<Map<Key, Reading[]>> {
  const found = new Map(keys.map((key): [Key, Reading[]] => [key, []]));
  const take = async (key: Key, read: () => Reading[] | Promise<Reading[]>): Promise<void> => {
    found.get(key)?.push(...(await read()));
  };
  const ownTables: Key[] = ["rollAt500Messages", "roundAt10xCombatants"];
  for (const plan of keys.every((key) => ownTables.includes(key)) ? [] : GAMES) {
    await seated(lab, { world: worldOf(sturdyDemo(plan.id)) }, async (seat) => {
      await take("startupKiB", () => startupKiB(seat, plan));
      if (plan.id === "whitebox") await take("heapGrowthMiB", () => heapGrowthMiB(seat, plan));
      await take("sheetAt10xItems", () => sheetAt10xItems(seat, plan));
      await take("writesPerAttack", () => writesPerAttack(seat, plan));
      await take("messageKiB", () => messageKiB(seat, plan));
    });
  }
  await take("rollAt500Messages", () => rollAt500Messages(lab));
  await take("roundAt10xCombatants", () => roundAt10xCombatants(lab));
  return found;
}
