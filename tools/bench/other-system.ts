/** Our character sheet beside another system's. */
import { profilesFor } from "../check-system/visit.ts";
import { sturdyDemo } from "./games.ts";
import type { Actor, Helpers } from "./in-page.ts";
import { inTurns } from "./samples.ts";
import { type Lab, type Seat, seated, worldOf } from "./seat.ts";
import { timeToOpen } from "./sheets.ts";

declare const bench: Helpers;
declare const game: { documentTypes: { Actor: string[] }; system: { title: string } };
declare const Actor: { create(data: object): Promise<Actor> };

/** Of the type that players most likely use. */
function newCharacter({ page }: Seat): Promise<{ uuid: string; name: string }> {
  return page.evaluate(async () => {
    const types = game.documentTypes.Actor.filter((type) => type !== "base");
    const type = types.find((each) => /^(character|hero|pc|player)/i.test(each)) ?? types[0] ?? "base";
    const { uuid } = await Actor.create({ name: "New character", type });
    return { uuid, name: `${game.system.title}, a new ${type}` };
  });
}

/** One line for each sheet. Both systems run under a profile that the other allows. */
export function compareSheets(lab: Lab, system: string): Promise<string[]> {
  const shared = { ...lab, generation: profilesFor(system)[0] ?? lab.generation };
  return seated(shared, { world: worldOf(sturdyDemo("whitebox")) }, (ours) =>
    seated(shared, { system }, async (theirs) => {
      const hero = await ours.page.evaluate(() => bench.actor("Brand").uuid);
      const other = await newCharacter(theirs);
      const sides = [() => timeToOpen(ours, hero), () => timeToOpen(theirs, other.uuid)] as const;
      const [own, foreign] = await inTurns(sides, { warmUps: 2, samples: 11 });
      return [`Housebox, a ready-made fighter: ${own.toFixed(1)} ms`, `${other.name}: ${foreign.toFixed(1)} ms`];
    }),
  );
}
