import { actorAction, worldAction } from "../../engine/action";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { targetsOrSelected } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { AGILITY } from "./abilities";
import { felled, setOrder, wound } from "./changes";
import { improvise, randomCharacter } from "./creation";
import { acrobatics, attack, defend, hitLocation, roundHouse, strayShot, strikeHome } from "./exchange";
import { isAnswerOver } from "./exchange/answer";
import { theWounded } from "./healing";
import { actorData, KINDS, MANOEUVRES } from "./model";
import { addFromList, compete, rollForAll, rollSkill } from "./skills";
import { setWounds } from "./wounds";

const WOUNDS = { title: t("blackbox.wounds.title"), img: icon("knockout"), rule: "blackbox-rules/combat/wounds" };

export const actions = {
  test: actorAction({
    args: { skill: s.text(), modifier: s.modifier() },
    main: "skill",
    deed: true,
    run: rollSkill,
  }),
  testAll: worldAction({
    args: { skill: s.text(AGILITY), modifier: s.modifier() },
    main: "skill",
    run: rollForAll,
  }),
  randomCharacter: actorAction({ run: randomCharacter }),
  quickMonster: worldAction({ gmOnly: true, run: improvise }),
  contest: actorAction({
    args: { skill: s.text(), against: s.text() },
    main: "skill",
    deed: true,
    run: compete,
  }),
  addFromList: actorAction({
    args: { kind: s.choice([...KINDS, "weapon", "armor"]) },
    main: "kind",
    run: (context, { kind }) => addFromList(context, kind),
  }),

  attack: actorAction({
    args: {
      item: s.text(),
      manoeuvre: s.choice(["", ...MANOEUVRES]),
      as: s.choice(["attack", "counter", "riposte", "free"]),
      /** For a card's Strike back or Riposte: whom it answers, and when it was offered. */
      offer: s.object({ foe: s.text(), moment: s.text() }),
    },
    main: "item",
    deed: true,
    offered: ["blackbox.exchange.riposteWith", "blackbox.exchange.strikeBack", "elements.command.attack"],
    isStale: ({ actor, gameState }, args) => isAnswerOver(actor, args, gameState),
    run: attack,
  }),
  strikeHome: actorAction({
    args: { item: s.text() },
    main: "item",
    deed: true,
    offered: true,
    run: (context, { item }) => strikeHome(context, item),
  }),
  strayShot: worldAction({
    args: { shot: s.json<object>() },
    gmOnly: true,
    offered: true,
    run: strayShot,
  }),
  defend: actorAction({ deed: true, run: defend }),
  roundHouse: actorAction({ deed: true, run: roundHouse }),
  acrobatics: actorAction({ deed: true, run: acrobatics }),
  hitLocation: worldAction({
    args: { chart: s.choice(["melee", "ranged"]) },
    main: "chart",
    offered: true,
    run: async (context, { chart }) => ({
      title: t("blackbox.exchange.where"),
      fold: "append",
      lines: await hitLocation(context, chart),
    }),
  }),

  /** Harm from outside an exchange, such as a fall or fatigue, counted in Ouchies. */
  wound: worldAction({
    args: { amount: s.int(1, { min: 1, max: 999 }) },
    main: "amount",
    offered: true,
    run(context, { amount }) {
      const creatures = targetsOrSelected(context);
      if (creatures.length === 0) refuse("refusal.noTarget");
      return { ...WOUNDS, fold: "append", changes: creatures.map((creature) => wound.on(creature, { amount })) };
    },
  }),
  /** Takes someone down, however many wounds they had left. */
  fell: worldAction({
    gmOnly: true,
    offered: ["blackbox.exchange.fell"],
    run(context) {
      const creatures = targetsOrSelected(context);
      if (creatures.length === 0) refuse("refusal.noTarget");
      return { ...WOUNDS, fold: "append", changes: creatures.map((creature) => felled.on(creature)) };
    },
  }),
  setWounds: actorAction({
    args: { ouchies: actorData.shape.ouchies },
    main: "ouchies",
    run: ({ actor }, args) => ({ ...WOUNDS, only: { owners: actor.uuid }, changes: [setWounds.on(actor, args)] }),
  }),
  clearWounds: worldAction({
    gmOnly: true,
    run: (context) => ({ ...WOUNDS, changes: theWounded(context).map((creature) => setWounds.on(creature)) }),
  }),

  surprise: worldAction({
    gmOnly: true,
    args: { side: s.choice(["", "party", "foes", "neutral"]) },
    main: "side",
    async run(context, args) {
      const fighters = context.gameState.fight()?.fighters ?? [];
      const sides = [...new Set(fighters.map(({ side }) => side))].map((value) => ({
        value,
        label: t(`side.${value}`),
      }));
      if (sides.length === 0) refuse("blackbox.refusal.noFight");
      const title = t("blackbox.surprise.title");
      const fields = { side: s.pick(sides, undefined, { label: t("blackbox.surprise.who") }) };
      const side = args.side || (await context.ask({ title, fields })).side;
      return {
        title,
        only: "gm",
        rule: "blackbox-rules/combat/initiative",
        lines: [{ text: t("blackbox.surprise.given", { side: t(`side.${side}`) }) }],
        changes: fighters
          .filter((each) => each.side === side)
          .map(({ creature }) => setOrder.on(creature, { order: "surprise" })),
      };
    },
  }),
};
