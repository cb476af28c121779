import type { ChatCard } from "../../engine/chat-card";
import { t } from "../../engine/text";

/** The one card that a GM gets on first launch. Its buttons look at whichever game is chosen when they are clicked. */
export const WELCOME: ChatCard = {
  title: t("welcome.title"),
  only: "gm",
  lines: [{ text: t("welcome.text") }],
  buttons: [
    { label: t("welcome.choose"), action: "core.openSettings", repeatable: true },
    { label: t("welcome.import"), action: "core.importStarter", repeatable: true },
    { label: t("welcome.adventure"), action: "core.openAdventure", repeatable: true },
    { label: t("welcome.rules"), action: "core.openRules", repeatable: true },
  ],
};
