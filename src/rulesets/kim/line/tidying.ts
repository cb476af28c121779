import type { ActorContext, Context } from "../../../rules/action";
import type { Card } from "../../../rules/card";
import type { Change } from "../../../rules/change";
import { clamp } from "../../../rules/clamp";
import { s, type Values } from "../../../rules/schema";
import { fighterOf } from "../../../rules/table";
import { refuse, t } from "../../../rules/text";
import { actingAs } from "../../../rules/upkeep";
import { CHIP_COLOURS, CHIP_STATS } from "../model";
import { SAVES, type Save } from "../rules/abilities";
import { page } from "../stats";
import { addEffect, marking, removeEffect } from "./changes";
import type { AREA, DROP } from "./index";
import { type Effect, lineActor } from "./model";
import { moveToken, pushToken } from "./moves";
import { caughtBy, isOn, standsGuard, tensOf } from "./places";

function quietly(...changes: Change[]): Card {
  return { title: t("line.name"), quiet: true, changes };
}

/** A token dropped on a card: its owner moves it, or else the owner of the card that it was on shakes it off. */
export async function dropToken(context: Context, { token, to, item, free }: Values<typeof DROP>): Promise<void> {
  const { table } = context;
  const creature = table.creature(token) ?? refuse("line.refusal.noCard");
  const { on } = lineActor.of(creature);
  if (isOn(table, creature, table.creature(to) ?? creature)) return;
  const holder = table.creature(on);
  const held = holder !== null && isOn(table, creature, holder);
  if (!held && to === token) return;
  const holdersTurn = table.fight()?.current?.creature.uuid === on;
  if (held && table.owns(holder) && !free && (holdersTurn || !table.owns(creature))) {
    if (to !== token) refuse("line.refusal.sendHome", { name: creature.name });
    return context.post(await pushToken(actingAs(context, holder), { token, chip: "auto", free }), holder);
  }
  if (!table.owns(creature)) refuse("line.refusal.notYours", { name: creature.name });
  const own = creature.items.some(({ id }) => id === item) ? item : "";
  return context.post(await moveToken(actingAs(context, creature), { to, item: own, chip: "auto", free }), creature);
}

/** Turns one movement chip over by hand. */
export function flipChip({ actor }: ActorContext, { five, active }: { five: boolean; active: boolean }): Card {
  if (five) return quietly(marking(actor, { fives: active ? 1 : 0 }));
  const tens = lineActor.of(actor).tens + (active ? 1 : -1);
  return quietly(marking(actor, { tens: clamp(tens, 0, tensOf(actor)) }));
}

export function toggleGuard({ actor }: ActorContext): Card {
  return quietly(marking(actor, { guards: standsGuard(actor) ? "no" : "yes" }));
}

export function toggleSurprise({ actor }: ActorContext): Card {
  return quietly(marking(actor, { surprised: !lineActor.of(actor).surprised }));
}

async function askEffect(context: ActorContext, effect: Effect, existing: boolean): Promise<Effect> {
  const colours = CHIP_COLOURS.map((value) => ({ value, label: t(`kim.choice.colour.${value}`) }));
  const stats = CHIP_STATS.map((value) => ({ value, label: t(`kim.choice.stat.${value || "none"}`) }));
  const { rounds, ...answer } = await context.ask({
    title: t("line.effectFor", { name: context.actor.name }),
    fields: {
      label: s.text(effect.label, { label: t("line.field.label") }),
      colour: s.pick(colours, effect.colour, { label: t("kim.field.colour") }),
      rounds: s.int(effect.rounds ?? (existing ? 0 : 1), {
        min: 0,
        max: 999,
        label: t("kim.field.rounds"),
        hint: t("line.hint.rounds"),
      }),
      stat: s.pick(stats, effect.stat, { label: t("kim.field.stat") }),
      value: s.int(effect.value, { min: -99, max: 99, label: t("kim.field.value") }),
    },
  });
  return { ...answer, rounds: rounds || null };
}

/** Adds a chip or, with `edit`, changes the one of that name. */
export async function effectChip(context: ActorContext, { edit, ...given }: Effect & { edit: string }): Promise<Card> {
  const { actor } = context;
  const old = lineActor.of(actor).effects.find(({ label }) => label === edit);
  const effect = given.label ? given : await askEffect(context, old ?? given, old !== undefined);
  const label = effect.label.trim() || context.host.localize(t(`line.kind.${effect.colour}`));
  return quietly(...(old ? [removeEffect.on(actor, { label: edit })] : []), addEffect.on(actor, { ...effect, label }));
}

export function clearChip({ actor }: ActorContext, { label }: { label: string }): Card {
  return quietly(removeEffect.on(actor, { label }));
}

/** Changes what this user's window shows. `card` is added to the area, or taken out of it. */
export function choose({ window }: Context, { values, card }: { values: object; card: string }): void {
  const { area = [] } = (window?.state ?? {}) as { area?: string[] };
  const toggled = area.includes(card) ? area.filter((uuid) => uuid !== card) : [...area, card];
  window?.set(card ? { area: toggled, spared: "" } : values);
}

function askSave(context: Context, { save, dc }: Values<typeof AREA>): Promise<{ save: Save; dc: number }> {
  const saves = SAVES.map((value) => ({ value, label: t(`kim.field.${value}`) }));
  return context.ask({
    title: t("line.area.title"),
    fields: {
      save: s.pick(saves, save, { label: t("line.area.which") }),
      dc: s.int(dc, { min: 0, max: 999, label: t("kim.dc"), hint: t("kim.check.dcHint") }),
    },
  });
}

/** Says who an area catches, with a button for each save. */
export async function announceArea(context: Context, args: Values<typeof AREA>): Promise<Card> {
  const { table } = context;
  const { cards, spared } = args;
  const seen = caughtBy(table, cards).filter(({ hidden }) => table.isGM || !hidden);
  const caught = seen.filter(({ creature }) => creature.uuid !== spared);
  if (caught.length === 0) refuse("line.refusal.emptyArea");
  const { save, dc } = context.wantsOptions ? await askSave(context, args) : args;
  const left = fighterOf(table, { uuid: spared });
  return {
    title: t("line.area.title"),
    rule: page("line/areas"),
    lines: [
      ...caught.map(({ creature, hidden }) => ({
        text: creature.name,
        img: creature.img,
        only: hidden ? ("gm" as const) : ("all" as const),
      })),
      ...(left && !left.hidden ? [{ text: t("line.area.spares", { name: left.creature.name }) }] : []),
    ],
    buttons: caught.map(({ creature: { name, uuid } }) => ({
      label: t("line.area.save", { name, save: t(`kim.field.${save}`) }),
      action: "kim.save",
      args: { save, dc },
      actor: uuid,
      once: uuid,
    })),
  };
}
