/** How long sheets take to open, and what they leave behind. */
import { SourceError } from "../data.ts";
import type { GamePlan } from "./games.ts";
import type { Actor, Helpers, Stored } from "./in-page.ts";
import { inTurns, ratioOf, type Reading } from "./samples.ts";
import type { Lab, Seat } from "./seat.ts";

declare const bench: Helpers;
declare const Actor: { create(data: object): Promise<Actor> };
declare function fromUuidSync(uuid: string): Stored;

const MIB = 1024 * 1024;

/** The sheets that are mostly their lists, and so grow the most with them. */
const STEEPEST = ["whitebox", "kim", "blackbox"];

/** From asking for a closed sheet until it has been painted. */
export async function timeToOpen(seat: Seat, uuid: string): Promise<number> {
  const time = await seat.time(() =>
    seat.page.evaluate(async (uuid) => {
      const start = performance.now();
      await fromUuidSync(uuid).sheet.render({ force: true });
      await bench.painted();
      return performance.now() - start;
    }, uuid),
  );
  await seat.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).sheet.close({ animate: false });
    await bench.painted();
  }, uuid);
  return time;
}

/** A copy of a character who carries this many things: its own weapons, armour and gear, over and over. */
function hoarder({ page }: Seat, hero: string, count: number): Promise<string> {
  return page.evaluate(
    async ({ hero, count }) => {
      const actor = bench.actor(hero);
      const carried = actor.items.contents.filter(({ type }) => ["weapon", "armor", "gear"].includes(type));
      const others = actor.items.contents.filter((item) => !carried.includes(item));
      const things = Array.from({ length: count }, (_, index) => {
        const item = carried[index % carried.length];
        return { ...item?.toObject(), _id: null, name: `${item?.name} ${index + 1}` };
      });
      const items = [...others.map((item) => item.toObject()), ...things];
      return (await Actor.create({ ...actor.toObject(), _id: null, items })).uuid;
    },
    { hero, count },
  );
}

/** Leaves a closed sheet on its Gear tab, if it has one, and says how many items are listed there. */
function turnToGear({ page }: Seat, uuid: string): Promise<number> {
  return page.evaluate(async (uuid) => {
    const { sheet } = fromUuidSync(uuid);
    await sheet.render({ force: true });
    sheet.element.querySelector<HTMLElement>('[data-hb-tab="gear"]')?.click();
    await bench.until(
      "the Gear tab",
      () => !sheet.element.querySelector('[data-hb-tab="gear"][aria-selected="false"]'),
    );
    const rows = [...sheet.element.querySelectorAll<HTMLElement>("[data-item-id]")];
    await sheet.close({ animate: false });
    return new Set(rows.map(({ dataset }) => dataset.itemId)).size;
  }, uuid);
}

export async function sheetAt10xItems(seat: Seat, { id, hero }: GamePlan, { all }: Lab): Promise<Reading[]> {
  if (!all && !STEEPEST.includes(id)) return [];
  const [few, many] = [await hoarder(seat, hero, 30), await hoarder(seat, hero, 300)];
  const compare = async (tab: string, warmUps: number): Promise<Reading> => {
    const sides = [() => timeToOpen(seat, few), () => timeToOpen(seat, many)] as const;
    return ratioOf(`${id}: ${tab}`, await inTurns(sides, { warmUps, samples: 5 }));
  };
  const first = all ? [await compare("first tab", 1)] : [];
  await turnToGear(seat, few);
  const listed = await turnToGear(seat, many);
  if (listed < 300) throw new SourceError(`The sheet in ${id} lists only ${listed} of 300 items.`);
  // Turning to the tab has warmed it up.
  return [...first, await compare("every item listed", 0)];
}

/** Scripts' objects and the page's elements alike, once all garbage has been collected. */
async function heapSize({ devtools }: Seat): Promise<number> {
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  // Older browsers do not report the second.
  return usedSize + (embedderHeapUsedSize || 0);
}

/** Two characters', a monster's and an item's sheets, in rotation. */
export async function heapGrowthMiB(seat: Seat): Promise<Reading[]> {
  const cycle = (times: number): Promise<void> =>
    seat.page.evaluate(async (times) => {
      const actors = ["Mira", "Brand", "Ogre"].map((name) => bench.actor(name));
      const sheets = [...actors, ...bench.actor("Brand").items.contents.slice(-1)].map(({ sheet }) => sheet);
      for (let turn = 0; turn < times; turn++) {
        const sheet = sheets[turn % sheets.length];
        await sheet?.render({ force: true });
        await sheet?.close({ animate: false });
      }
      await bench.quiet();
    }, times);
  // The first opening loads code and templates, which are meant to stay.
  await cycle(4);
  const before = await heapSize(seat);
  await cycle(200);
  return [
    { name: "whitebox", value: ((await heapSize(seat)) - before) / MIB, note: `from ${(before / MIB).toFixed(1)} MiB` },
  ];
}
