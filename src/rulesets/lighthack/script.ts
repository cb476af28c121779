import { packUuid } from "../../engine/ids";
import type { GameScript } from "../../engine/scripts";
import { t } from "../../engine/text";
import { actions } from "./actions";
import { attackRules } from "./attack";
import { characterChanges, goldGained, goldParted, scoreRaised } from "./changes";
import { reveal } from "./numbers";
import { drained, powerRules } from "./powers";
import sheet from "./sheet";
import { timePasses, upkeep } from "./upkeep";
import { resetHour, woundBadges, woundChanges } from "./wounds";

declare module "../../engine/action" {
  interface Actions {
    lighthack: typeof actions;
  }
}

const script: GameScript = {
  actions,
  sheet,
  changes: [...characterChanges, ...woundChanges, drained],
  powers: powerRules,
  upkeep,
  timePasses,
  afterDamage: resetHour,
  badges: woundBadges,
  reveal,
  attack: attackRules,
  gold: (creature, gold) => (gold < 0 ? goldParted : goldGained).on(creature, { amount: Math.round(Math.abs(gold)) }),
  raiseScore: (creature, score) => scoreRaised.on(creature, { score }),
  starter: {
    party: ["hild", "wren", "osric", "tansy"].map((slug) => packUuid("lighthack-heroes", "Actor", slug)),
    foes: ["toll-keeper", "cutpurse", "mill-rat"].map((slug) => packUuid("lighthack-foes", "Actor", slug)),
  },
  tools: [
    { place: "actors", label: t("lighthack.create.newFive"), glyph: "quill-ink", action: "lighthack.newCharacter" },
    {
      place: "actors",
      label: t("lighthack.create.newRolled"),
      glyph: "rolling-dices",
      action: "lighthack.newCharacter",
      args: { hp: "roll" },
    },
    {
      place: "tracker",
      label: t("lighthack.roll.saveAll"),
      hint: t("lighthack.roll.saveAllHint"),
      glyph: "dice-twenty-faces-twenty",
      action: "lighthack.saveAll",
      gmOnly: true,
    },
    {
      place: "party",
      label: t("lighthack.wounds.sleep"),
      glyph: "bed",
      action: "party.restParty",
      args: { rest: "inn" },
      gmOnly: true,
    },
  ],
};

export default script;
