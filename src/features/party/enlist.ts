/** Taking a henchman on, and letting one go. */
import { actorAction, type ActorContext } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import { s } from "../../engine/schema";
import { onceEach } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { liegeOf, partyData } from "./data";
import { setHenchman } from "./henchmen";

async function chooseHenchman(context: ActorContext): Promise<Creature | null> {
  const { actor, gameState, targets } = context;
  const isFree = (other: Creature): boolean =>
    other.uuid !== actor.uuid &&
    gameState.owns(other) &&
    !isDead(other, gameState) &&
    !liegeOf(other, gameState) &&
    partyData.of(other).henchmen.length === 0;
  const everyone = gameState.keeping(partyData).toSorted((a, b) => a.name.localeCompare(b.name));
  const options = optionsByUuid(onceEach([...targets, ...gameState.party(), ...everyone]).filter(isFree));
  if (options.length === 0) refuse("party.refusal.noCandidate");
  const who = s.pick(options, undefined, { label: t("party.henchman") });
  const answer = await context.ask({ title: t("party.addHenchman"), intro: t("party.henchmanIntro"), fields: { who } });
  return gameState.creature(answer.who);
}

export const henchmanActions = {
  addHenchman: actorAction({
    args: { henchman: s.text() },
    main: "henchman",
    async run(context, args) {
      const { actor, host, gameState } = context;
      const chosen = args.henchman ? gameState.creature(args.henchman) : await chooseHenchman(context);
      if (!chosen || chosen.uuid === actor.uuid || !gameState.owns(chosen)) refuse("party.refusal.noCandidate");
      if (liegeOf(chosen, gameState) ?? liegeOf(actor, gameState) ?? partyData.of(chosen).henchmen.length > 0) {
        refuse("party.refusal.oneLiege");
      }
      const { uuid, name } = await host.makeLasting(chosen);
      return { title: t("party.henchman"), changes: [setHenchman.on(actor, { uuid, name })] };
    },
  }),
  dismissHenchman: actorAction({
    args: { henchman: s.text() },
    main: "henchman",
    run({ actor, gameState }, { henchman: uuid }) {
      if (!partyData.of(actor).henchmen.includes(uuid)) refuse("party.refusal.notHenchman", { name: actor.name });
      const name = gameState.creature(uuid)?.name ?? "";
      return { title: t("party.henchman"), changes: [setHenchman.on(actor, { uuid, name, serves: false })] };
    },
  }),
};
