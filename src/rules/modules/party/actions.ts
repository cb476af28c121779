import { actorAction, tableAction, type ActorContext } from "../../action";
import { isEmpty } from "../../card";
import { defineChange } from "../../change";
import type { Creature } from "../../creature";
import { icon } from "../../ids";
import { optionsByUuid } from "../../pick-item";
import { s } from "../../schema";
import { onceEach } from "../../targets";
import { refuse, t } from "../../text";
import { withMoves } from "../../writes/moves";
import { liegeOf, partyData, questState, RESTS } from "./data";
import { partyMoment } from "./moments";

const RULE = "house-rules/party/party-sheet";

export const setHenchman = defineChange({
  type: "party.henchman",
  shape: { uuid: s.text(), name: s.text(), serves: s.bool(true) },
  describe: ({ name, serves }) => (serves ? t("party.takesOn", { name }) : t("party.dismisses", { name })),
  apply(draft, { uuid, serves }) {
    const state = partyData.of(draft);
    state.henchmen = [...state.henchmen.filter((each) => each !== uuid), ...(serves ? [uuid] : [])];
  },
});

async function chooseHenchman(context: ActorContext): Promise<Creature | null> {
  const { actor, table, targets } = context;
  const isFree = (other: Creature): boolean => other.uuid !== actor.uuid && table.owns(other) && !liegeOf(other, table);
  const options = optionsByUuid(onceEach([...targets, ...table.party()]).filter(isFree));
  if (options.length === 0) refuse("party.refusal.noCandidate");
  const who = s.pick(options, undefined, { label: t("party.henchman") });
  const answer = await context.ask({ title: t("party.addHenchman"), intro: t("party.henchmanIntro"), fields: { who } });
  return table.creature(answer.who);
}

export const actions = {
  startQuest: tableAction({
    gmOnly: true,
    args: { title: s.text(), anyway: s.bool() },
    main: "title",
    run: (given, args) =>
      withMoves(given, async (context) => {
        const before = context.table.world(questState);
        if (before.underway && !args.anyway) {
          const name = t("party.startQuest");
          await context.ask({ title: name, intro: t("party.stillUnderway"), fields: {}, confirm: name });
        }
        const entry = await partyMoment(context, "questStart");
        const title = args.title || before.title;
        await context.host.setWorld(questState, { underway: true, title });
        return { title: t("party.questBegins"), subtitle: title, img: icon("flying-flag"), rule: RULE, ...entry };
      }),
  }),
  endQuest: tableAction({
    gmOnly: true,
    run: (given) =>
      withMoves(given, async (context) => {
        const { title } = context.table.world(questState);
        const entry = await partyMoment(context, "questEnd");
        await context.host.setWorld(questState, { underway: false, title: "" });
        return { title: t("party.questEnds"), subtitle: title, img: icon("laurels"), rule: RULE, ...entry };
      }),
  }),
  restParty: tableAction({
    gmOnly: true,
    args: { rest: s.choice(RESTS) },
    main: "rest",
    run: (given, { rest }) =>
      withMoves(given, async (context) => {
        const resting = { ...context, rest };
        const entry = await partyMoment(resting, "rest");
        if (isEmpty(entry)) entry.lines.push({ text: t("party.allRested") });
        return (await import("./offstage")).withOffstage(resting, "rest", {
          title: t("party.rests"),
          subtitle: t(`party.rest.${rest}`),
          img: icon("campfire"),
          rule: RULE,
          ...entry,
        });
      }),
  }),
  addHenchman: actorAction({
    args: { henchman: s.text() },
    main: "henchman",
    async run(context, args) {
      const { actor, table } = context;
      const henchman = args.henchman ? table.creature(args.henchman) : await chooseHenchman(context);
      if (!henchman || henchman.uuid === actor.uuid || !table.owns(henchman)) refuse("party.refusal.noCandidate");
      if (liegeOf(henchman, table) ?? liegeOf(actor, table) ?? partyData.of(henchman).henchmen.length > 0) {
        refuse("party.refusal.oneLiege");
      }
      return {
        title: t("party.henchman"),
        changes: [setHenchman.on(actor, { uuid: henchman.uuid, name: henchman.name })],
      };
    },
  }),
  dismissHenchman: actorAction({
    args: { henchman: s.text() },
    main: "henchman",
    run({ actor, table }, { henchman: uuid }) {
      if (!partyData.of(actor).henchmen.includes(uuid)) refuse("party.refusal.notHenchman", { name: actor.name });
      const name = table.creature(uuid)?.name ?? "";
      return { title: t("party.henchman"), changes: [setHenchman.on(actor, { uuid, name, serves: false })] };
    },
  }),
  openMember: tableAction({
    args: { uuid: s.text() },
    main: "uuid",
    run: ({ host }, { uuid }) => host.openSheet(uuid),
  }),
};
