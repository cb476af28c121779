import type { Context } from "../../../engine/action";
import type { ChatCard } from "../../../engine/chat-card";
import { itemsOf } from "../../../engine/creature";
import { fighterOf } from "../../../engine/game-state";
import { s, type Values } from "../../../engine/schema";
import { refuse, t } from "../../../engine/text";
import { dcField } from "../contest/checks";
import { kimSpell } from "../model";
import { SAVES, type Save } from "../rules/abilities";
import { castingsLeft } from "../slots";
import { page } from "../stats";
import { hasFeat } from "../traits";
import { tokenView, type Seat } from "./cards";
import { lineActor } from "./model";
import { caughtBy, tokensOn } from "./places";
import type { AREA } from "./script";
import { cardUnder } from "./standing";
import type { Deed } from "./tray";

function askSave(context: Context, { save, dc }: Values<typeof AREA>): Promise<{ save: Save; dc: number }> {
  const saves = SAVES.map((value) => ({ value, label: t(`kim.field.${value}`) }));
  return context.ask({
    title: t("line.area.title"),
    fields: {
      save: s.pick(saves, save, { label: t("line.area.which") }),
      dc: dcField(dc),
    },
  });
}

/** Says who an area catches, with a button for each save. */
export async function announceArea(context: Context, args: Values<typeof AREA>): Promise<ChatCard> {
  const { gameState } = context;
  const { cards, spared } = args;
  const seen = caughtBy(gameState, cards).filter(({ hidden }) => gameState.isGM || !hidden);
  const caught = seen.filter(({ creature }) => creature.uuid !== spared);
  if (caught.length === 0) refuse("line.refusal.emptyArea");
  const { save, dc } = context.wantsOptions ? await askSave(context, args) : args;
  const left = fighterOf(gameState, { uuid: spared });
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

/** Who an area catches, and what can be done to them. */
export function areaView(seat: Seat, { area, spared }: { area: string[]; spared: string }, item: string): object {
  const { gameState, seen, me } = seat;
  const caught = caughtBy(gameState, area).filter((fighter) => seen.includes(fighter));
  const targets = caught.map(({ creature }) => creature.uuid).filter((uuid) => uuid !== spared);
  const spells = me
    ? itemsOf(me.creature, "spell").filter(
        (spell) => kimSpell.of(spell).cards > 0 && castingsLeft(me.creature, spell) > 0,
      )
    : [];
  const deeds: Deed[] = spells.map((spell) => ({
    label: spell.name,
    note: t("kim.magic.cards", { cards: kimSpell.of(spell).cards }),
    risky: area.length > kimSpell.of(spell).cards,
    action: "kim.castSpell",
    args: { item: spell.id, targets },
    glyph: "fire-ring",
  }));
  if (me && hasFeat(me.creature, "whirlwind-attack")) {
    deeds.push({
      label: t("kim.attack.whirlwind"),
      action: "kim.whirlwind",
      args: { item, targets: area },
      glyph: "whirlwind",
    });
  }
  deeds.push({
    label: t("line.area.announce"),
    note: t("line.area.announceNote"),
    action: "line.announceArea",
    args: { cards: area, spared },
    glyph: "talk",
  });
  return {
    deeds: caught.length > 0 ? deeds : [],
    caught: caught.map((fighter) => {
      const { uuid, name } = fighter.creature;
      // Only a token in a pair can be left out: a card that stands alone was aimed at.
      const paired = !lineActor.of(fighter.creature).atReach && cardUnder(gameState, fighter.creature) !== undefined;
      return {
        name,
        token: tokenView(seat, fighter),
        spared: uuid === spared,
        fixed: !paired && tokensOn(gameState, fighter.creature).length === 0,
        choice: { values: { spared: uuid === spared ? "" : uuid } },
      };
    }),
  };
}
