/** Whether a round's upkeep grows faster than the fight does. */
import { SourceError } from "../data.ts";
import type { Demo } from "../packs/demo.ts";
import type { Game, Helpers } from "./in-page.ts";
import { inTurns, ratioOf, type Reading } from "./samples.ts";
import { beginFight, type Lab, loadDice, type Seat, seatedAtEach, worldOf } from "./seat.ts";

declare const game: Game;
declare const bench: Helpers;

interface Battle {
  ruleset: string;
  hero: { from: string; system?: object };
  foe: { from: string; system?: object };
}

/** The two games in which every creature can have upkeep every round. */
const BATTLES: Battle[] = [
  // Each hero rolls for Focus and misses it, and each wounded troll regenerates.
  {
    ruleset: "whitebox",
    hero: { from: "whitebox-heroes/card-caster" },
    foe: { from: "whitebox-monsters/troll", system: { hp: { value: 10, max: 900 } } },
  },
  // Everyone's place on the Initiative Line is brought up to date.
  { ruleset: "kim", hero: { from: "kim-heroes/fighter" }, foe: { from: "kim-foes/orc" } },
];

/** Half are characters, and half are unlinked tokens of one monster. */
function fieldOf({ ruleset, hero, foe }: Battle, combatants: number): Demo {
  const numbers = Array.from({ length: combatants / 2 }, (_, index) => index + 1);
  const heroes = numbers.map((number) => ({ ...hero, id: `hero-${number}`, name: `Hero ${number}` }));
  const foes = numbers.map((number) => ({ actor: "foe", name: `Foe ${number}` }));
  return {
    title: "A battle",
    users: [{ name: "Gamemaster", role: "gamemaster" }, { name: "Player 1" }],
    actors: [...heroes.map((each) => ({ ...each, owner: "Player 1" })), { ...foe, id: "foe" }],
    scene: { tokens: [...heroes.map(({ id }) => id), ...foes] },
    combat: {},
    settings: { "housebox.ruleset": ruleset },
  };
}

/** From Next Round until every upkeep has been written and the page has stopped changing. */
async function playRound(seat: Seat, combatants: number): Promise<number> {
  const { table, page } = seat;
  const before = table.writes.length;
  const time = await seat.time(() =>
    page.evaluate(async () => {
      const start = performance.now();
      await bench.toNextRound(() => game.combat.nextRound());
      return (await bench.quiet()) - start;
    }),
  );
  const posted = table.writes.slice(before).flatMap(({ type, data }) => (type === "ChatMessage" ? data : []));
  const served = new Set(posted.map(({ system }) => (system as { actor?: string }).actor).filter(Boolean));
  if (served.size !== combatants) throw new SourceError(`Only ${served.size} of ${combatants} had any upkeep.`);
  return time;
}

export async function roundAt10xCombatants(lab: Lab): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const battle of BATTLES) {
    const worlds = [worldOf(fieldOf(battle, 8)), worldOf(fieldOf(battle, 80))] as const;
    const times = await seatedAtEach(lab, worlds, async ([few, many]) => {
      await Promise.all([few, many].map((seat) => loadDice(seat, [], 0.2).then(() => beginFight(seat))));
      // Beginning the fight has run a round's upkeep, and so warmed it up.
      return inTurns([() => playRound(few, 8), () => playRound(many, 80)], { warmUps: 0, samples: 3 });
    });
    readings.push(ratioOf(battle.ruleset, times));
  }
  return readings;
}
