import type { ActorContext } from "../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { refuse, t } from "../../engine/text";
import { onSave } from "../../mechanics/save/save";
import { spellCard } from "./cast";
import { spellLabel } from "./caster";
import { concentrate, release } from "./changes";
import { chooseCreatures, creaturesOf } from "./choose";
import { face, readCode } from "./deck";
import { endSpell, regive } from "./gifts";
import { chooseTargets, flightNote, forceMove, majorEffect, movedText, shoveButtons, takeAim, tooMany } from "./major";
import { deckData, rulePage, type Spell } from "./model";
import { mustBeInPlay } from "./piles";
import { creaturesInReach, mustReach } from "./reach";
import { canShare, mostSharers } from "./sharers";
import { afterEffectText, inPaces } from "./words";

export interface OneCard {
  card: string;
}

export function spellNamed({ actor }: ActorContext, card: string): Spell {
  return mustBeInPlay(deckData.of(actor), readCode(card), actor.name);
}

/** Aims a major effect that was left waiting: by a cast with no target, or by a Delayed card that has fired. */
export async function releaseCard(
  context: ActorContext,
  args: OneCard & { at: "targets" | "self" | "nobody"; split: number[]; last: boolean; sure: boolean; anyway: boolean },
): Promise<ChatCard> {
  const { actor, gameState } = context;
  const spell = spellNamed(context, args.card);
  const card = spell.code;
  if (!spell.owed) refuse("cards.refusal.notOwed", { card: face(card) });
  const head = { ...spellCard(actor, spell, "suits"), subtitle: t("cards.title.major") };
  const ending = args.last ? endSpell(gameState, actor, spell) : [];
  if (args.at === "nobody") {
    return { ...head, lines: [{ text: t("cards.line.majorLost") }], changes: [release.on(actor, { card }), ...ending] };
  }
  let targets = [actor];
  if (args.at === "targets" && spell.suit !== "D") {
    const title = t("cards.ask.aim", { card: spellLabel(spell), range: inPaces(spell.range) });
    targets =
      args.sure && context.targets.length > 0
        ? context.targets
        : await chooseTargets(context, spell, title, creaturesInReach(gameState, actor, spell));
    if (!(args.anyway && gameState.isGM)) await mustReach(context, spell, targets);
  }
  const aim = await takeAim(context, spell, targets, { split: args.split, ask: true });
  const { barrier, ...major } = await majorEffect(context, spell, aim);
  return { ...head, ...major, changes: [release.on(actor, { card, barrier }), ...major.changes, ...ending] };
}

/** Lends a Queen's or a King's after-effect to others, until the caster's next turn. */
export async function shareCard(context: ActorContext, args: OneCard & { with: string[] }): Promise<ChatCard> {
  const { actor, gameState } = context;
  const spell = spellNamed(context, args.card);
  if (!canShare(spell)) refuse("cards.refusal.notShared", { card: spellLabel(spell) });
  const most = mostSharers(spell);
  const isOther = ({ uuid }: Creature): boolean => uuid !== actor.uuid;
  const title = t("cards.button.share", { card: spellLabel(spell) });
  const hint = most === Infinity ? t("cards.ask.auraHint") : t("cards.ask.queenHint", { range: inPaces(spell.range) });

  const chosen =
    args.with.length > 0
      ? creaturesOf(gameState, args.with).filter(isOther)
      : await chooseCreatures(context, {
          title,
          hint,
          most,
          allow: isOther,
          meantFor: "allies",
          chosen: spell.shared,
          among: creaturesInReach(gameState, actor, spell),
        });
  if (chosen.length > most) tooMany(spell, most, chosen.length);
  await mustReach(context, spell, chosen);
  const holders = chosen.map(({ uuid }) => uuid);
  return {
    ...spellCard(actor, spell, "ranks"),
    subtitle: t("cards.title.share"),
    lines: [
      { text: chosen.length > 0 ? afterEffectText(spell, actor.system.level) : t("cards.line.sharedWithNobody") },
    ],
    changes: regive(gameState, actor, spell, "shared", holders),
  };
}

/** A Spade's after-effect: one creature, three for a Queen, or any in a King's aura. */
export async function pushWithCard(context: ActorContext, args: OneCard): Promise<ChatCard> {
  const spell = spellNamed(context, args.card);
  const card = spellLabel(spell);
  if (spell.suit !== "S" || spell.sentence) refuse("cards.refusal.notSpade", { card });
  const most = 1 + mostSharers(spell);
  const targets = await chooseCreatures(context, {
    title: t("cards.button.push", { card, paces: inPaces(spell.potency) }),
    most,
    among: creaturesInReach(context.gameState, context.actor, spell),
  });
  if (targets.length > most) tooMany(spell, most, targets.length);
  await mustReach(context, spell, targets);
  const entries: Entry[] = [];
  for (const target of targets) entries.push(await forceMove(context, target, spell.potency, 0));
  return {
    ...spellCard(context.actor, spell, "suits"),
    subtitle: t("cards.title.push"),
    ...joinEntries([...entries, flightNote(context)]),
  };
}

/** An ally who would rather not be moved takes the save after all. */
export async function resistMove(
  context: ActorContext,
  { paces, ifSaved, caster }: { paces: number; ifSaved: number; caster: string },
): Promise<ChatCard> {
  const { lines, buttons } = await onSave(context, context.actor, { tags: ["spell"] }, (saved) => ({
    lines: [{ text: movedText(context.actor, saved ? ifSaved : paces, saved) }],
    buttons: caster ? shoveButtons(context.gameState, { uuid: caster }, context.actor, saved ? ifSaved : paces) : [],
  }));
  return {
    title: t("cards.button.resist", { name: context.actor.name }),
    rule: rulePage("suits"),
    fold: "append",
    lines,
    buttons,
  };
}

/** Spends the round on one spell; the check is rolled with its expiry die. Asked for again, it stops. */
export function concentrateOnCard(context: ActorContext, args: OneCard): ChatCard {
  const { actor } = context;
  const spell = spellNamed(context, args.card);
  if (spell.state === "delayed") refuse("cards.refusal.delayed", { card: spellLabel(spell) });
  const stops = deckData.of(actor).concentrating === spell.code;
  return {
    ...spellCard(actor, spell, "duration"),
    subtitle: t("cards.title.concentration"),
    lines: [{ text: stops ? t("cards.line.stopsConcentrating") : t("cards.line.concentrates") }],
    changes: [concentrate.on(actor, { card: stops ? "" : spell.code })],
  };
}

export function dismissCard(context: ActorContext, args: OneCard): ChatCard {
  const { actor, gameState } = context;
  const spell = spellNamed(context, args.card);
  return {
    ...spellCard(actor, spell, "duration"),
    subtitle: t("cards.title.dismiss"),
    changes: endSpell(gameState, actor, spell),
  };
}
