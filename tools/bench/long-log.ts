/** Whether a long chat log slows a roll. */
import type { World } from "../../practice-table/server/index.ts";
import { stableId } from "../../src/engine/ids.ts";
import { sturdyDemo } from "./games.ts";
import type { Game, Helpers } from "./in-page.ts";
import { inTurns, ratioOf, type Reading } from "./samples.ts";
import { loadDice, seated, seatedAtEach, worldOf, type Lab, type Seat } from "./seat.ts";

declare const game: Game;
declare const bench: Helpers;
declare const ui: { chat: { renderBatch(size: number): Promise<void>; scrollBottom(): void } };

const AN_HOUR = 3_600_000;

/** Opens the fighter's sheet with the ogre targeted, and puts the pointer where a click would have it. */
export async function prepare(seat: Seat): Promise<void> {
  await loadDice(seat, [], 0.75);
  await seat.page.getByRole("button", { name: "Target Ogre", exact: true }).first().dispatchEvent("click");
  await seat.page.evaluate(async () => {
    await bench.actor("Brand").sheet.render({ force: true });
    await bench.quiet();
  });
  await seat.page.locator('.application [data-hb-act="whitebox.attack"]').first().hover();
}

/** A log opens with its newest hundred cards drawn. This draws the rest, as scrolling to its top would. */
function drawWholeLog({ page }: Seat): Promise<void> {
  return page.evaluate(async () => {
    await ui.chat.renderBatch(game.messages.size);
    ui.chat.scrollBottom();
    await bench.quiet();
    const drawn = document.querySelectorAll(".chat-log .hb-card").length;
    if (drawn !== game.messages.size) throw new Error(`Only ${drawn} cards of ${game.messages.size} were drawn.`);
  });
}

/** From a click on a weapon until its card has been painted or, with `applied`, shows that the hit has landed. */
export function clickToCard({ page }: Seat, applied = false): Promise<number> {
  return page.evaluate(async (applied) => {
    const log = document.querySelector(".chat-log");
    const weapon = bench.actor("Brand").sheet.element.querySelector<HTMLElement>('[data-hb-act="whitebox.attack"]');
    if (!log || !weapon) throw new Error("There is no log, or no weapon to click.");
    const last = log.lastElementChild;
    const posted = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        const isNew = log.lastElementChild !== last;
        if (!isNew || (applied && !log.lastElementChild?.querySelector('[data-state="applied"]'))) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(log, { childList: true, subtree: applied });
    });
    const start = performance.now();
    weapon.click();
    await posted;
    await bench.painted();
    return performance.now() - start;
  }, applied);
}

/** Waits for the hit to land, and deletes its card so that the log stays as long as it was. */
export function tidy({ page }: Seat): Promise<void> {
  return page.evaluate(async () => {
    const landed = '.chat-log > :last-child .hb-change[data-state="applied"]';
    await bench.until("the hit to land", () => document.querySelector(landed));
    await game.messages.contents.at(-1)?.delete();
    await bench.quiet();
  });
}

/** The world after a few real attacks and spells, whose cards fill the logs. */
export async function playedWorld(seat: Seat): Promise<World> {
  await loadDice(seat, [], 0.75);
  await seat.page.evaluate(async () => {
    const strike = (by: string, at: string, action = "whitebox.attack", args = {}): Promise<unknown> =>
      game.housebox.run(action, bench.actor(by), { ...args, targets: [bench.actor(at).uuid] });
    await strike("Brand", "Ogre");
    await strike("Ogre", "Brand");
    await strike("Mira", "Ogre", "cards.castCard", { card: "8C" });
    await strike("Goblin", "Mira");
    await strike("Brand", "Goblin");
  });
  return seat.table.world;
}

export function withLog(world: World, length: number): World {
  const messages = Array.from({ length }, (_, index) => {
    const time = Date.now() - AN_HOUR + index;
    const copied = world.messages[index % world.messages.length];
    return { ...copied, _id: stableId("log", index), timestamp: time, _stats: { createdTime: time } };
  });
  return { ...world, messages };
}

export async function rollAt500Messages(lab: Lab): Promise<Reading[]> {
  const played = await seated(lab, { world: worldOf({ ...sturdyDemo("whitebox"), messages: [] }) }, playedWorld);
  const roll = (seat: Seat) => async (): Promise<number> => {
    const time = await seat.time(() => clickToCard(seat));
    await tidy(seat);
    return time;
  };
  return seatedAtEach(lab, [withLog(played, 5), withLog(played, 500)], async ([short, long]) => {
    await Promise.all([short, long].map(prepare));
    const sides = [roll(short), roll(long)] as const;
    const asOpened = ratioOf("whitebox: the log as it opens", await inTurns(sides, { warmUps: 2, samples: 25 }));
    await drawWholeLog(long);
    const unrolled = ratioOf(
      "whitebox: scrolled back through all 500",
      await inTurns(sides, { warmUps: 2, samples: 25 }),
    );
    return [asOpened, unrolled];
  });
}
