import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { lastingSources } from "../../mechanics/conditions/conditions";
import { elapse } from "../../mechanics/conditions/elapse";
import {
  beginLasting,
  endLasting,
  isCounted,
  lastingData,
  lastingName,
  lastingOn,
  timeLeft,
  useLasting,
  type Lasting,
} from "../../mechanics/conditions/lasting";
import { SHARED_CONDITIONS } from "../../mechanics/conditions/shared";
import sheet from "./panels";

function badgeOf(entry: Lasting): Badge {
  const name = lastingName(entry);
  const text = isCounted(entry) ? t(`lasting.badge.${entry.ends}`, { name, count: entry.left }) : name;
  return { text, hint: timeLeft(entry), glyph: "sparkles" };
}

/** Runs down the conditions, spells and other effects that lie on creatures. */
export const lasting: RuleModule = {
  id: "lasting",
  actor: lastingData,
  script: () => import("./script"),
  changes: [beginLasting, endLasting, useLasting, elapse],
  conditions: SHARED_CONDITIONS,
  sources: lastingSources,
  sheet,
  badges: (creature) => lastingOn(creature).map(badgeOf),
};
