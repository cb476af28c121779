import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { cardsGained, cardsIn, standingChanges, standingUpkeep, total } from "./account.ts";
import { generator, move, readTable } from "./moves.ts";
import { ARCHERS, CASTERS, FOES, PLAYERS, WORLD } from "./world.ts";

// A race that shows once is real, so it gets no second try.
test.describe.configure({ retries: 0 });

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 60);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const WEIGHTS = {
  hurt: 5,
  heal: 1,
  shoot: 4,
  draw: 2,
  cast: 2,
  order: 4,
  correct: 4,
  reroll: 1,
  next: 2,
  hurry: 1,
  rewind: 1,
};
const ROUND_KINDS = ["next", "hurry", "rewind"];
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));
const GMS = ["Gamemaster", "Second GM"];
const DECK = [..."A23456789", "10", ..."JQK"].flatMap((rank) => [..."HDCS"].map((suit) => rank + suit));

test(`two GMs and four players take ${ACTIONS} random actions (seed ${SEED})`, async ({ table }) => {
  test.setTimeout(300_000 + ACTIONS * 2000);
  // A dropped client's requests fail, and of two clients that post one upkeep or status icon the second is turned away.
  table.allowError(/connection to the table was lost|already exists within|ActiveEffect "\w+" does not exist/);
  const [random, latency] = [generator(SEED), generator(-SEED)];
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const server = await table.start({ world: WORLD });
  const seedDice = (page) => page.evaluate(`void (CONFIG.Dice.randomUniform = (${generator})(${latency() * 1e9}))`);
  const seats = [];
  for (const user of ["Gamemaster", ...GMS, ...Object.keys(PLAYERS)]) {
    seats.push({ user, isGM: GMS.includes(user), page: await table.join(user), away: null });
    await seedDice(seats.at(-1).page);
  }
  const start = (await seats[0].page.evaluate(readTable)).creatures;
  server.delayWrites(() => (latency() < 0.04 ? 300 + latency() * 900 : latency() * 40));

  let drops = 0;
  /** Drops a user, or closes one tab, unless no GM would be left. They come back a little later. */
  function disconnect(seat, wholly) {
    const leaving = seats.filter((each) => each === seat || (wholly && each.user === seat.user));
    if (leaving.some(({ away }) => away)) return;
    if (!seats.some((each) => each.isGM && !each.away && !leaving.includes(each))) return;
    drops++;
    if (wholly) server.dropClient(seat.user);
    for (const each of leaving) {
      each.away = (async () => {
        await sleep(wholly ? 1000 : 0);
        await table.reload(each.page);
        await seedDice(each.page);
        each.away = null;
      })();
    }
  }

  let absences = 0;
  /** Every GM's link goes down in the middle of play. */
  async function gmsLeave() {
    await Promise.all(seats.map(({ away }) => away));
    absences++;
    for (const user of GMS) server.dropClient(user);
    for (const seat of seats.filter(({ isGM }) => isGM)) {
      seat.away = true;
      await seat.page.goto("about:blank");
    }
  }

  /** The GMs come back, and the first applies what has waited. A hit is left for them, so there is always a notice. */
  async function gmsReturn(amount) {
    const { page: player } = seats.at(-1);
    await player.waitForFunction(() => !game.users.activeGM);
    await player.evaluate(move, { kind: "hurt", foe: "Ogre", amount });
    await idle();
    for (const seat of seats.filter(({ isGM }) => isGM)) {
      await seat.page.goBack();
      await table.ready(seat.page);
      await seedDice(seat.page);
      seat.away = null;
    }
    const notice = host.messages(seats[0].page).filter({ hasText: "Changes are waiting" }).last();
    await notice.getByRole("button", { name: "Apply all" }).click({ timeout: 60_000 });
    await expect(notice).toContainText("Waiting changes applied", { timeout: 60_000 });
  }

  for (let action = 1; action <= ACTIONS; action++) {
    if (action % 100 === 25) await gmsLeave();
    const hasGM = seats.some(({ isGM, away }) => isGM && !away);
    const kind = oneOf(KINDS.filter((each) => hasGM || !ROUND_KINDS.includes(each)));
    const pool = kind === "shoot" ? ARCHERS : CASTERS;
    const mayAct = ({ user, isGM }) => {
      if (ROUND_KINDS.includes(kind)) return isGM;
      return isGM || !["shoot", "draw", "cast"].includes(kind) || pool.includes(PLAYERS[user]);
    };
    const { page, user, isGM } = oneOf(seats.filter((seat) => !seat.away && mayAct(seat)));
    const any = oneOf(pool);
    const own = isGM || (user === "Player 2" && pool === CASTERS) ? any : PLAYERS[user];
    const twice = random() < 0.2;
    await page.evaluate(move, { kind, own, foe: oneOf(FOES), pick: random(), twice, amount: action, isGM });
    await sleep(random() * 120);
    if (!hasGM && (action % 100 === 39 || action === ACTIONS)) await gmsReturn(ACTIONS + action);
    if (action % 20 === 10)
      disconnect(oneOf([...seats.slice(0, 3), ...seats.slice(0, 2), oneOf(seats)]), random() < 0.7);
    // Bursts, since a table that is never allowed to catch up tests only the length of its queues.
    if (action % 20 === 0) await idle();
    if (action % 100 === 0) console.log(`${action} of ${ACTIONS}`);
  }

  async function idle() {
    await Promise.all(seats.map(({ away }) => away));
    for (const { page } of seats) await page.waitForFunction(() => !globalThis.busy?.size, null, { timeout: 60_000 });
  }

  await idle();
  server.delayWrites(0);
  await sleep(1000);
  // A failure seldom repeats, so what happened is kept beside its screenshots.
  writeFileSync(test.info().outputPath("writes.json"), JSON.stringify(server.writes));
  await expect(async () => {
    const count = server.writes.length;
    const [end, ...others] = await Promise.all(seats.map(({ page }) => page.evaluate(readTable)));
    for (const other of others) expect(other).toEqual(end);

    const changes = standingChanges(server.writes);
    const numbers = (of) => ({
      ...Object.fromEntries(FOES.map((name) => [name, of(name).hp])),
      ...Object.fromEntries(ARCHERS.map((name) => [name, [of(name).arrows, of(name).points]])),
      ...Object.fromEntries(CASTERS.map((name) => [name, of(name).hand])),
    });
    const read = ({ hp, arrows, tempo, cards }) => ({
      hp: hp.value,
      arrows,
      points: tempo.points,
      hand: cards.hand.length,
    });
    const expected = (name) => {
      const [was, { uuid }] = [read(start[name]), start[name]];
      return {
        hp: was.hp - total(changes, uuid, "damage") + total(changes, uuid, "heal"),
        arrows: was.arrows - total(changes, uuid, "whitebox.ammunition"),
        points: was.points - total(changes, uuid, "tempo.spend"),
        hand: was.hand + cardsGained(server.writes, uuid),
      };
    };
    expect(numbers((name) => read(end.creatures[name]))).toEqual(numbers(expected));

    for (const { hand, play, discards } of CASTERS.map((name) => end.creatures[name].cards)) {
      const out = [...hand, ...play.map(({ code }) => code), ...discards];
      expect([...out, ...DECK.filter((code) => !out.includes(code))].sort()).toEqual(DECK.toSorted());
    }
    // However fast the rounds went, and in whichever direction, the troll's upkeep stands once for each.
    const regenerated = standingUpkeep(server.writes)
      .filter(({ actor, changes }) => actor === start.Troll.uuid && changes.some(({ type }) => type === "heal"))
      .map(({ card }) => card.subtitle.data.round);
    const past = Array.from({ length: end.fight[0] - 1 }, (_, index) => index + 1);
    expect(regenerated.filter((round) => round < end.fight[0]).sort((a, b) => a - b)).toEqual(past);
    await sleep(1500);
    expect(server.writes.length, "writes that were still to come").toBe(count);
  }).toPass({ timeout: 60_000 });

  const cards = cardsIn(server.writes).map(({ system }) => system);
  const once = (list) => expect(list.filter((each, index) => list.indexOf(each) !== index)).toEqual([]);
  const byHand = cards.filter(({ card, actor }) => !actor && /^core\.(damage|heal)$/.test(card.title?.key));
  const upkeeps = standingUpkeep(server.writes);
  once(byHand.map(({ changes }) => changes[0].data.amount));
  once(upkeeps.map(({ card, actor }) => JSON.stringify([card.title, card.subtitle, actor])));
  once(cards.filter(({ card }) => card.fold === "replace").map(({ follows }) => follows));
  const orders = cards.filter((card) => card.orders.length > 0);
  for (const happened of [byHand, upkeeps, orders]) expect(happened.length).toBeGreaterThan(0);
  expect(server.refusals.filter((refusal) => refusal.includes("permission"))).toEqual([]);

  const bases = server.writes.flatMap(({ parent, data, options: { housebox } }) =>
    housebox ? [JSON.stringify([parent, data[0]._id, housebox.basis])] : [],
  );
  const late = bases.length - new Set(bases).size;
  console.log(
    `${cards.length} cards, ${orders.length} orders, ${bases.length} writes (${late} late), ${drops} drops, ${absences} absences`,
  );
});
