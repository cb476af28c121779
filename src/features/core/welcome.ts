import { worldAction } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { pageUuid } from "../../engine/ids";
import { wholeModules } from "../../engine/scripts";
import { refuse, t } from "../../engine/text";
import { giveOut } from "./give-out";

export const welcomeActions = {
  openSettings: worldAction({ gmOnly: true, run: ({ host }) => host.openWindow("core.settings") }),

  openRules: worldAction({
    run: ({ host, gameState }) => host.openSheet(pageUuid(gameState.ruleset.rule ?? refuse("refusal.gone"))),
  }),

  openAdventure: worldAction({
    gmOnly: true,
    run: ({ host, gameState }) => host.openSheet(gameState.ruleset.starter?.adventure ?? refuse("welcome.noAdventure")),
  }),

  giveOut: worldAction({ gmOnly: true, run: giveOut }),

  importStarter: worldAction({
    gmOnly: true,
    async run({ host, window, gameState }): Promise<ChatCard> {
      const { ruleset } = gameState;
      const hasQuests = (await wholeModules(gameState)).some(({ upkeep }) => upkeep?.questStart);
      const { party, foes } = ruleset.starter ?? refuse("refusal.gone");
      const creatures = await host.importFight([...party, ...foes]);
      window?.close();
      return {
        title: t("welcome.imported"),
        subtitle: t(`${ruleset.id}.name`),
        only: "gm",
        lines: [
          ...creatures.map(({ uuid, name, img }) => ({ text: "", img, link: { uuid, label: name } })),
          { text: t(hasQuests ? "welcome.nextWithQuest" : "welcome.next") },
        ],
        buttons: [
          { label: t("giveOut.title"), action: "core.giveOut", repeatable: true },
          ...(hasQuests ? [{ label: t("party.startQuest"), action: "party.startQuest" as const }] : []),
        ],
      };
    },
  }),
};
