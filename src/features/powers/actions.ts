import { actorAction, worldAction, type ActorContext, type Context } from "../../engine/action";
import type { Change } from "../../engine/change";
import { joinEntries, type ChatCard } from "../../engine/chat-card";
import { findItem, isCarried, type Creature } from "../../engine/creature";
import { sameKeyword } from "../../engine/keywords";
import type { Situation } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import {
  dealEach,
  HARM_ARGS,
  harmsFor,
  harmSituation,
  HELD_HARM,
  heldHarm,
  landDamage,
} from "../../mechanics/attack/harm";
import { CardDraft } from "../../mechanics/powers/card-draft";
import { within } from "../../mechanics/powers/chain";
import { count, counterOf } from "../../mechanics/powers/changes";
import { fire } from "../../mechanics/powers/events";
import { isSecret, keyOfPower, nameOfPower, powersOf, type Held } from "../../mechanics/powers/held";
import { INVOCATION } from "../../mechanics/powers/invocation";
import { saveAgainst } from "../../mechanics/powers/landing";
import { EVENT_ARGS } from "../../mechanics/powers/set-off";
import { triggersIn } from "../../mechanics/powers/registry";
import { landOnAll, mustBeMet, runPower } from "../../mechanics/powers/run";
import { powerState } from "../../mechanics/powers/state";
import { renewing, spending } from "../../mechanics/powers/uses";

const USE = { use: s.object(INVOCATION) };

/** One of the actor's powers, by its key or its name. */
function ownPower({ actor, gameState, host }: ActorContext, wanted: string, trigger?: string): Held {
  const powers = powersOf(actor, gameState, trigger);
  return (
    powers.find((held) => keyOfPower(held) === wanted) ??
    powers.find((held) => sameKeyword(host.localize(nameOfPower(held)), wanted)) ??
    refuse("powers.refusal.noPower", { name: actor.name })
  );
}

function heading(held: Held): ChatCard {
  const { item, name } = held.source;
  const isNamed = nameOfPower(held) !== name && (item ?? held.source.houseRule);
  return { title: nameOfPower(held), ...(isNamed && { subtitle: name }), ...(item && { img: item.img }) };
}

function holderOf({ gameState }: Context, uuid: string): Creature | null {
  return uuid ? gameState.creature(uuid) : null;
}

/** The power does not set itself off again. */
function answering(context: ActorContext, held: Held): ActorContext {
  return { ...within(context, `${context.actor.uuid}.${keyOfPower(held)}`), actor: context.actor };
}

async function activate(context: ActorContext, wanted: string): Promise<ChatCard> {
  const { actor, gameState } = context;
  const held = ownPower(context, wanted, "use");
  const card = heading(held);
  const fields = { free: s.bool(false, { label: t("powers.free") }) };
  const { free } = context.wantsOptions ? await context.ask({ title: card.title, fields }) : { free: false };
  if (!free) mustBeMet(context, held);
  const draft = new CardDraft(gameState);
  const { item = null } = held.source;
  const { text, judged } = held.power;
  if (text && !judged && !isSecret(held.source) && actor.type === "character") draft.add({ lines: [{ text }] });
  draft.add(await runPower(context, held, { free }));
  if (isCarried(item)) {
    const tags = [item.name, item.system.identifier, ...held.power.tags];
    draft.add(await fire(context, draft.now(actor), "usesItem", { tags, chosen: item.name }));
  }
  return { ...card, ...draft.entry };
}

export const powerActions = {
  activatePower: actorAction({
    deed: true,
    args: { power: s.text() },
    main: "power",
    run: (context, { power }) => activate(context, power),
  }),
  /** An optional power that an event has offered. */
  takeOffer: actorAction({
    offered: ["powers.useNamed"],
    args: { key: s.text(), event: s.object(EVENT_ARGS) },
    async run(context, { key, event: { other, weapon, ...rest } }) {
      const held = ownPower(context, key);
      const foe = holderOf(context, other);
      const event: Situation = { foe, weapon: findItem(context.actor, "weapon", weapon), ...rest };
      const isOwn =
        !foe && held.power.targets === "other" && !triggersIn(context.gameState).get(held.power.trigger)?.hasOther;
      const entry = await runPower(answering(context, held), held, {
        event,
        ...(isOwn && { targets: [context.actor] }),
      });
      return { ...heading(held), fold: "append", ...entry };
    },
  }),
  /** Damage that has waited for its victim to use a power against it, or not. */
  takeDamage: actorAction({
    offered: ["powers.useNamed", "powers.takeDamage"],
    args: { key: s.text(), harm: s.object(HELD_HARM) },
    async run(context, { key, harm: args }) {
      const { actor, gameState } = context;
      const harm = heldHarm(gameState, actor, args);
      const held = key ? ownPower(context, key, "takesDamage") : null;
      const incoming = { amount: harm.amount, offers: [] };
      const draft = new CardDraft(gameState);
      if (held) {
        const event = harmSituation(harm);
        draft.add(await runPower({ ...answering(context, held), incoming }, held, { event, targets: [actor] }));
      }
      const left = { ...harm, amount: incoming.amount, victim: draft.now(actor), attacker: draft.now(harm.attacker) };
      draft.add(await landDamage(context, left));
      return { ...(held ? heading(held) : { title: t("attack.damage") }), fold: "append", ...draft.entry };
    },
  }),
  /** A power that was aimed at nobody, or one whose target's defences the GM overrules. */
  landPower: worldAction({
    offered: true,
    args: USE,
    async run(context, { use }) {
      if (context.targets.length === 0) refuse("refusal.noTarget");
      const entry = await landOnAll(
        { ...context, fromCard: true },
        use,
        holderOf(context, use.holder),
        context.targets,
      );
      return { title: use.name, fold: "append", ...entry };
    },
  }),
  saveAgainstPower: actorAction({
    offered: true,
    args: USE,
    async run(context, { use }) {
      const parties = { holder: holderOf(context, use.holder), target: context.actor };
      const entry = await saveAgainst({ ...context, fromCard: true }, use, parties);
      return { title: t("save.against", { danger: use.name }), fold: "append", ...joinEntries([entry]) };
    },
  }),
  rollSaves: worldAction({ gmOnly: true, offered: true, run: ({ host }) => host.pressAll("powers.saveAgainstPower") }),
  dealAnyway: worldAction({
    offered: true,
    gmOnly: true,
    args: HARM_ARGS,
    async run(context, args) {
      const harms = harmsFor(context, args).map((harm) => ({ ...harm, overruled: true }));
      return { title: t("attack.damage"), fold: "append", ...(await dealEach(context, harms)) };
    },
  }),
  /** What a power takes from a creature or gives it, where only its owner may do that. */
  acceptChanges: actorAction({
    args: { changes: s.list(s.object({ type: s.text(), actor: s.text(), data: s.json<object>() })) },
    run: ({ source }, { changes }): ChatCard => ({
      title: source?.title ?? t("powers.name"),
      fold: "append",
      changes: changes satisfies Change[],
    }),
  }),
  regainUse: actorAction({
    args: { power: s.text() },
    main: "power",
    run(context, { power }) {
      const held = ownPower(context, power);
      const { actor, gameState } = context;
      return { ...heading(held), only: { owners: actor.uuid }, changes: spending(held, actor, gameState, -1) };
    },
  }),
  setCounter: actorAction({
    args: { name: s.text(), value: s.optionalInt() },
    main: "name",
    async run(context, { name, value }) {
      if (!name.trim()) refuse("refusal.noName");
      const fields = { value: s.int(counterOf(context.actor, name), { label: name }) };
      const amount = value ?? (await context.ask({ title: t("powers.subject.counter"), fields })).value;
      const { actor } = context;
      return { title: name, only: { owners: actor.uuid }, changes: [count.on(actor, { name, amount, sets: true })] };
    },
  }),
  newSession: worldAction({
    gmOnly: true,
    run({ gameState }) {
      const changes = gameState.keeping(powerState).flatMap((creature) => renewing(creature, ["session"]));
      return { title: t("powers.newSession"), only: "all", lines: [{ text: t("powers.sessionBegins") }], changes };
    },
  }),
};
