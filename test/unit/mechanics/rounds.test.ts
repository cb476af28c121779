import fc from "fast-check";
import { expect, test } from "vitest";
import {
  followTracker,
  NOT_BEGUN,
  type Entrant,
  type Progress,
  type Tracker,
} from "../../../src/mechanics/rounds/rounds";

type Step = "nextTurn" | "previousTurn" | "nextRound" | "previousRound";

/** A tracker that steps as Foundry's does. `upkeep` lists what has run and has not been taken back. */
class Fight {
  round = 0;
  turn = 0;
  progress: Progress = NOT_BEGUN;
  upkeep: string[] = [];
  rolls = 0;
  undoneRoll = 0;
  entrants: Entrant[] = [];
  /** Called at each of the tracker's writes, to let a click land in the middle of upkeep. */
  meanwhile = (): void => undefined;
  readonly tracker: Tracker;

  constructor(eachRound = true) {
    for (const name of ["a", "b", "c"]) this.add(name);
    const keys = (round: number, moment: string, entrants: readonly Entrant[]): string[] =>
      entrants.map(({ creature }) => `${moment === "fightStart" ? 1 : round} ${moment} ${creature}`);
    const write = (change: () => void): Promise<void> => Promise.resolve(change()).then(() => this.meanwhile());
    const set = (id: string, initiative: number | null): void => {
      this.entrants = this.entrants
        .map((each) => (each.id === id ? { ...each, initiative } : each))
        .toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0) || a.id.localeCompare(b.id));
    };
    this.tracker = {
      rules: { rolls: true, eachRound, ownTurns: true },
      round: () => this.round,
      position: () => ({ index: this.turn, id: this.entrants[this.turn]?.id ?? null }),
      entrants: () => this.entrants,
      reached: () => this.entrants.slice(0, this.turn + 1),
      acting: () => this.entrants.slice(this.turn, this.turn + 1),
      store: (progress) => write(() => (this.progress = progress)),
      run: (...what) => write(() => this.upkeep.push(...keys(...what))),
      takeBack: (...what) => write(() => (this.upkeep = this.upkeep.filter((key) => !keys(...what).includes(key)))),
      roll: (entrants) => write(() => entrants.forEach(({ id }) => set(id, ((++this.rolls * 7) % 11) + 1))),
      dropUndoneRoll: (round) => Promise.resolve(round === this.undoneRoll),
      setOrder: (order) => write(() => order.forEach(({ id, initiative }) => set(id, initiative))),
      goTo: (to) => write(() => (this.turn = to === "top" ? 0 : this.entrants.findIndex(({ id }) => id === to.id))),
    };
  }

  add(id: string, creature = id): void {
    this.entrants = [...this.entrants, { id, creature, initiative: null, defeated: false }];
  }

  click(step: Step): void {
    const last = this.entrants.length - 1;
    if (step === "nextTurn" && this.round > 0 && this.turn < last) this.turn += 1;
    else if (step === "previousTurn" && this.round > 0 && this.turn > 0) this.turn -= 1;
    else if (step.startsWith("next")) [this.round, this.turn] = [this.round + 1, 0];
    else if (this.round > 0) [this.round, this.turn] = [this.round - 1, last];
  }

  async play(...steps: Step[]): Promise<void> {
    for (const step of steps) {
      this.click(step);
      await this.settle();
    }
  }

  async settle(): Promise<void> {
    this.progress = await followTracker(this.tracker, this.progress);
  }

  get state(): object {
    return { round: this.round, turn: this.turn, order: this.entrants, upkeep: [...this.upkeep] };
  }

  /** What a GM who came straight to this round and turn would have had. */
  get due(): string[] {
    const all = (round: number, moment: string, entrants = this.entrants): string[] =>
      entrants.map(({ creature }) => `${round} ${moment} ${creature}`);
    const past = Array.from({ length: Math.max(0, this.round - 1) }, (_, index) =>
      ["roundStart", "turnStart", "turnEnd", "roundEnd"].flatMap((moment) => all(index + 1, moment)),
    );
    const now = [
      all(1, "fightStart"),
      all(this.round, "roundStart"),
      all(this.round, "turnStart", this.tracker.reached()),
      all(this.round, "turnEnd", this.entrants.slice(0, this.turn)),
    ];
    return this.round > 0 ? [...past, ...now].flat().toSorted() : [];
  }
}

const STEP = fc.constantFrom<Step>("nextTurn", "nextTurn", "previousTurn", "nextRound", "previousRound");

test("after any stepping, each piece of upkeep up to the present turn has run exactly once", async () => {
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(STEP, { maxLength: 60, size: "max" }),
    async (each, steps) => {
      const fight = new Fight(each);
      for (const step of steps) {
        await fight.play(step);
        expect(fight.upkeep.toSorted()).toEqual(fight.due);
      }
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

test("the same holds when rounds change faster than upkeep runs", async () => {
  const click = fc.option(fc.constantFrom<Step>("nextRound", "nextRound", "previousRound"), { freq: 2 });
  const property = fc.asyncProperty(fc.array(click, { maxLength: 60, size: "max" }), async (given) => {
    const [fight, clicks] = [new Fight(), [...given]];
    fight.meanwhile = () => {
      const step = clicks.shift();
      if (step) fight.click(step);
    };
    while (clicks.length > 0) {
      fight.meanwhile();
      await fight.settle();
    }
    await fight.settle();
    const ofRounds = (keys: string[]): string[] => keys.filter((key) => !key.startsWith(`${fight.round} turn`));
    expect(ofRounds(fight.upkeep).toSorted()).toEqual(ofRounds(fight.due));
    expect(new Set(fight.upkeep).size).toBe(fight.upkeep.length);
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

test("no upkeep is lost when the GM's client stops at any write, and another carries on", async () => {
  const event = fc.option(fc.oneof(STEP, STEP, STEP, fc.constant("stop" as const)), { freq: 2 });
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(event, { maxLength: 80, size: "max" }),
    async (each, given) => {
      const [fight, events, stopped] = [new Fight(each), [...given], new Error("Stopped")];
      fight.meanwhile = () => {
        const step = events.shift();
        if (step === "stop") throw stopped;
        if (step) fight.click(step);
      };
      while (events.length > 0) {
        try {
          fight.meanwhile();
          await fight.settle();
        } catch (error) {
          if (error !== stopped) throw error;
        }
      }
      await fight.play("nextRound");
      expect(fight.due.filter((key) => !fight.upkeep.includes(key))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 1000 });
});

test("four rounds stepped at once end four rounds", async () => {
  const fight = new Fight();
  await fight.play("nextRound");
  fight.round += 4;
  await fight.settle();
  expect(fight.upkeep.filter((key) => key.endsWith("roundEnd a"))).toHaveLength(4);
});

test.each<[Step[], Step]>([
  [["nextTurn", "nextTurn"], "nextTurn"],
  [["nextTurn"], "nextRound"],
])("a step back restores the round as it was left, and the next round keeps its roll", async (before, slip) => {
  const fight = new Fight();
  await fight.play("nextRound", ...before);
  const first = fight.state;
  await fight.play(slip);
  const second = fight.state;
  await fight.play("previousTurn");
  expect(fight.state).toEqual(first);
  await fight.play(slip);
  expect([fight.state, fight.rolls]).toEqual([second, 6]);
});

test("an initiative roll that the GM undid is made again going forward", async () => {
  const fight = new Fight();
  await fight.play("nextRound", "nextRound");
  fight.undoneRoll = 2;
  await fight.play("previousRound", "nextRound");
  expect(fight.rolls).toBe(9);
});

test("a creature that is removed and added again does not begin the fight twice", async () => {
  const fight = new Fight(false);
  await fight.play("nextRound", "nextRound");
  fight.entrants = fight.entrants.filter(({ id }) => id !== "c");
  await fight.settle();
  fight.add("again", "c");
  fight.add("d");
  await fight.settle();
  expect(fight.upkeep.filter((key) => key.includes("fightStart")).map((key) => key.at(-1))).toEqual([..."abcd"]);
});

test("nothing is taken back when someone earlier in the order leaves", async () => {
  const fight = new Fight(false);
  await fight.play("nextRound", "nextTurn", "nextTurn");
  const upkeep = [...fight.upkeep];
  [fight.entrants, fight.turn] = [fight.entrants.slice(1), 1];
  await fight.settle();
  expect(fight.upkeep).toEqual(upkeep);
});
