import { actorAction, worldAction } from "../../engine/action";
import { isEmpty, type Button } from "../../engine/chat-card";
import { typedList } from "../../engine/keywords";
import { FIGHT_MOMENTS } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { targetsOrSelected } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { upkeepOf } from "../../engine/upkeep";
import { dealEach, landBlow } from "../../mechanics/attack/harm";
import { damage, heal, needHitPoints } from "../../mechanics/hit-points/hit-points";
import { welcomeActions } from "./welcome";

const AMOUNT = { amount: s.int(0, { min: 0, max: 1_000_000 }), formula: s.formula(), tags: s.list(s.text()) };

/** A formula's flavour, as in "2d6[fire]", is its kind of damage. */
function kindsIn(formula: string): string[] {
  return [...formula.matchAll(/\[([^\]]*)\]/g)].flatMap(([, words = ""]) => typedList(words));
}

/** Damage or healing from outside any attack, for the targets or else the selected tokens. */
function applying(change: typeof damage | typeof heal): ReturnType<typeof worldAction> {
  return worldAction({
    args: AMOUNT,
    main: "formula",
    offered: true,
    async run(context, { amount: given, formula, tags: kinds }) {
      const { dice, gameState } = context;
      const tags = [...kinds, ...kindsIn(formula)];
      needHitPoints(gameState);
      const creatures = targetsOrSelected(context);
      if (creatures.length === 0 && !formula) refuse("refusal.noTarget");
      const title = t(`core.${change.type}`);
      const amount = formula ? Math.max(0, (await dice.roll(formula, { label: title })).total) : given;
      const harms = creatures.map((victim) => ({ attacker: null, victim, amount, tags, byFoe: !formula }));
      const entry =
        change === damage
          ? await dealEach(context, harms)
          : { changes: creatures.map((creature) => heal.on(creature, { amount })) };
      const later: Button = {
        label: t("core.applyToTargets"),
        action: change === damage ? "core.damage" : "core.heal",
        args: { amount, tags },
      };
      return { title, ...entry, ...(creatures.length === 0 && { buttons: [later] }) };
    },
  });
}

const actions = {
  ...welcomeActions,
  damage: applying(damage),
  heal: applying(heal),
  landBlow,
  /** One moment's upkeep by hand: outside a fight, or when no GM is there to run it. */
  upkeep: actorAction({
    args: { moment: s.choice(FIGHT_MOMENTS, "turnStart") },
    main: "moment",
    async run(context, { moment }) {
      const entry = await upkeepOf(context, moment);
      if (isEmpty(entry)) refuse("refusal.noUpkeep", { name: context.actor.name });
      return { title: t(`moment.${moment}`), ...entry };
    },
  }),
  /** For a player's roll on the GM's card: asks the GM's client to press the button beside it. */
  askAgain: actorAction({
    args: { roll: s.int(0, { min: 0 }) },
    offered: ["tempo.reroll"],
    run: (_, { roll }) => ({ title: t("core.askAgain"), quiet: true, state: { again: roll } }),
  }),
  applyPending: worldAction({
    gmOnly: true,
    async run({ host }) {
      await host.applyPending();
      return { title: t("pending.applied"), only: "gm", fold: "append" };
    },
  }),
  resumeFight: worldAction({
    gmOnly: true,
    async run({ host }) {
      await host.resumeFight();
      return { title: t("fight.resumed"), only: "all" };
    },
  }),
  target: worldAction({
    args: { who: s.text() },
    main: "who",
    run: ({ host, wantsOptions }, { who }) => host.toggleTarget(who, wantsOptions),
  }),
  open: worldAction({
    args: { window: s.text(), actor: s.text() },
    main: "window",
    run: ({ host, gameState }, { window, actor }) =>
      host.openWindow(window, { actor: gameState.creature(actor) ?? undefined }),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    core: typeof actions;
  }
}

const script: Script = {
  actions,
};

export default script;
