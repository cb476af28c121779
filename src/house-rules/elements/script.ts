import { actorAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { refuse, t } from "../../engine/text";
import { exchangeItem } from "../../mechanics/inventory/exchange-item";
import { pickItem } from "../../mechanics/inventory/pick-item";
import { dropGain, editSideQuest } from "./changes";
import { isShared, NPC_FORMS, questLog, REWARDS } from "./data";
import partyPanels from "./party-panels";
import { claimReward, grantReward } from "./rewards";
import { drawSideQuest, joinSideQuest, questEnd, questStart } from "./side-quests";
import { usePower } from "./use-power";

const INDEX = { index: s.int(0, { min: 0 }) };

const actions = {
  chooseElement: actorAction({
    args: { item: s.text() },
    main: "item",
    run: async (context, { item }) =>
      exchangeItem(context, await pickItem(context, "element", item, t("elements.choose"))),
  }),
  useElement: actorAction({
    deed: true,
    args: { power: s.text(), text: s.text(), form: s.choice(["", ...NPC_FORMS]), level: s.optionalInt({ min: 0 }) },
    main: "power",
    run: usePower,
  }),
  drawSideQuest: actorAction({
    args: { text: s.text() },
    main: "text",
    run: drawSideQuest,
  }),
  joinSideQuest: actorAction({
    args: { from: s.text(), text: s.text() },
    offered: ["elements.share.join"],
    isStale: ({ gameState }, { from, text }) => !isShared(gameState.creature(from), text),
    run: joinSideQuest,
  }),
  dropSideQuest: actorAction({
    args: INDEX,
    main: "index",
    run({ actor }, { index }) {
      const { text } = questLog.of(actor).sideQuests[index] ?? refuse("elements.refusal.gone");
      return {
        title: t("elements.sideQuest"),
        only: { owners: actor.uuid },
        lines: [{ text: t("elements.givenUp", { text }) }],
        changes: [editSideQuest.on(actor, { text, edit: "drop" })],
      };
    },
  }),
  dropGain: actorAction({
    args: INDEX,
    main: "index",
    run({ actor }, { index }) {
      const { text, kind } = questLog.of(actor).gains[index] ?? refuse("elements.refusal.gone");
      return {
        title: t("elements.gains"),
        only: { owners: actor.uuid },
        changes: [dropGain.on(actor, { text, kind })],
      };
    },
  }),
  claimReward: actorAction({
    args: { reward: s.choice(REWARDS), score: s.text() },
    main: "reward",
    isStale: ({ actor }) => !actor || questLog.of(actor).rewards === 0,
    run: claimReward,
  }),
  grantReward: actorAction({ gmOnly: true, run: grantReward }),
};

declare module "../../engine/action" {
  interface Actions {
    elements: typeof actions;
  }
}

const script: Script = {
  actions,
  upkeep: {
    questStart,
    questEnd,
  },
  partyPanels,
};

export default script;
