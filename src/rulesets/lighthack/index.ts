import type { Ruleset } from "../../engine/rule-module";
import { bestiary } from "../../features/bestiary";
import { clock } from "../../features/clock";
import { encounter } from "../../features/encounter";
import { party } from "../../features/party";
import { phases } from "../../features/phases";
import { cards } from "../../house-rules/cards";
import { criticals } from "../../house-rules/criticals";
import { elements } from "../../house-rules/elements";
import { focus } from "../../house-rules/focus";
import { qualities } from "../../house-rules/qualities";
import { tempo } from "../../house-rules/tempo";
import { namedStats } from "../../mechanics/bonuses/stats";
import { crawling, death } from "./death";
import { deeds } from "./deeds";
import { actorData, SCORES, settings, weaponData } from "./model";
import { adjustment, derive, profile, scoreModifier, xp } from "./numbers";
import { fivePhases } from "./phases";
import { checkRoll, saveRoll } from "./roll-kinds";
import { saves } from "./rolls";

export const lighthack: Ruleset = {
  id: "lighthack",
  stats: namedStats({ scoreRoll: { rolled: true } }),
  rule: "lighthack-rules/fighting/hits",
  borrows: ["whitebox"],
  parts: [phases, deeds, bestiary, party, clock, encounter],
  options: [criticals, focus, qualities, tempo, elements, cards].map((module) => ({ module, on: false })),

  actor: actorData,
  items: { weapon: weaponData },
  itemTypes: ["armor", "gear"],
  itemFields: ["quantity", "cost", "equipped", "magic", "tags", "bonus", "shield"],
  unused: ["bestiary.move", "bestiary.xp", "bestiary.turnedAs"],
  settings,

  script: () => import("./script"),
  inventory: { purse: { gp: "lighthack.gold" }, brief: true },
  rolls: [checkRoll, saveRoll],
  initiative: fivePhases,
  modifiers: adjustment,
  death,
  statuses: [crawling],

  saves,
  profile,
  scores: { keys: SCORES, modifier: scoreModifier, held: (holder) => actorData.of(holder).scores },
  derive,
  xp,
  uses: { weapon: "lighthack.attack" },
  inline: { check: "lighthack.check", save: "lighthack.save" },
};
