import { actorAction, worldAction } from "../../engine/action";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { withWorldEdits } from "../../engine/writes/world-edits";
import { PARTY_TABS, questState, RESTS } from "./data";
import { henchmanActions } from "./enlist";
import { passToHeir } from "./heir";
import { partyMoment } from "./moments";
import { OFFER } from "./offer";
import { march } from "./order";
import { hire, recruit } from "./recruit";
import { restParty } from "./rest";
import { changeTerms } from "./wages";

const RULE = "house-rules/party/party-sheet";

export const actions = {
  startQuest: worldAction({
    gmOnly: true,
    args: { title: s.text(), anyway: s.bool() },
    main: "title",
    isStale: ({ gameState }) => gameState.world(questState).underway,
    run: (given, args) =>
      withWorldEdits(given, async (context) => {
        const before = context.gameState.world(questState);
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
  endQuest: worldAction({
    gmOnly: true,
    run: (given) =>
      withWorldEdits(given, async (context) => {
        const { title, underway } = context.gameState.world(questState);
        if (!underway) refuse("party.refusal.noQuest");
        const entry = await partyMoment(context, "questEnd");
        await context.host.setWorld(questState, { underway: false, title: "" });
        return { title: t("party.questEnds"), subtitle: title, img: icon("laurels"), rule: RULE, ...entry };
      }),
  }),
  restParty: worldAction({
    gmOnly: true,
    args: { rest: s.choice(RESTS) },
    main: "rest",
    run: (context, { rest }) => restParty(context, rest),
  }),
  ...henchmanActions,
  recruit: worldAction({
    gmOnly: true,
    args: OFFER,
    main: "who",
    run: recruit,
  }),
  hire: worldAction({ gmOnly: true, args: OFFER, run: hire }),
  changeTerms: actorAction({
    args: { henchman: s.text() },
    main: "henchman",
    run: (context, { henchman }) => changeTerms(context, henchman),
  }),
  passToHeir: worldAction({
    gmOnly: true,
    args: { dead: s.text(), heir: s.text() },
    main: "dead",
    run: passToHeir,
  }),
  march: worldAction({ gmOnly: true, args: { who: s.text(), place: s.int(1) }, run: march }),
  showTab: worldAction({
    args: { tab: s.choice(PARTY_TABS) },
    main: "tab",
    run: ({ host }, state) => host.openWindow("party.sheet", { state }),
  }),
  openMember: worldAction({
    args: { uuid: s.text() },
    main: "uuid",
    run: ({ host }, { uuid }) => host.openSheet(uuid),
  }),
};
