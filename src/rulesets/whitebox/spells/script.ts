import { actorAction, type ActorContext } from "../../../engine/action";
import type { Entry } from "../../../engine/chat-card";
import { itemsOf } from "../../../engine/creature";
import { s } from "../../../engine/schema";
import type { Script } from "../../../engine/scripts";
import { refuse, t } from "../../../engine/text";
import { endEffect } from "../../../features/lasting/end";
import { cast, learn } from "./cast";
import { prepare, recover } from "./changes";
import listWindow from "./list-window";
import { RULE, spellData } from "./model";
import { ownSpell } from "./slots";

function recovery({ actor }: ActorContext): Entry | null {
  const tired = itemsOf(actor, "spell").some((spell) => spellData.of(spell).spent > 0);
  return tired ? { changes: [recover.on(actor)] } : null;
}

const actions = {
  castSpell: actorAction({
    deed: true,
    args: { item: s.text(), reversed: s.bool() },
    main: "item",
    run: cast,
  }),
  learnSpell: actorAction({
    args: { item: s.text() },
    main: "item",
    run: (context, { item }) => learn(context, item),
  }),
  prepareSpell: actorAction({
    args: { item: s.text(), forget: s.bool() },
    main: "item",
    run({ actor }, { item, forget }) {
      const { id, name } = ownSpell(actor, item);
      return { title: name, quiet: true, changes: [prepare.on(actor, { item: id, forget })] };
    },
  }),
  recoverSpells: actorAction({
    run(context) {
      const entry = recovery(context) ?? refuse("spells.refusal.fresh", { name: context.actor.name });
      return { title: t("spells.recover"), rule: RULE, ...entry };
    },
  }),
  endMagic: endEffect,
};

declare module "../../../engine/action" {
  interface Actions {
    spells: typeof actions;
  }
}

const script: Script = {
  actions,
  upkeep: { rest: recovery },
  windows: { list: listWindow },
};

export default script;
