import type { ActorContext, Context } from "../../../engine/action";
import { joinEntries, type ChatCard } from "../../../engine/chat-card";
import { readCall } from "../../../engine/dice/checks";
import { part } from "../../../engine/parts";
import { s, type Values } from "../../../engine/schema";
import { t } from "../../../engine/text";
import { rollSave } from "../../../mechanics/save/save";
import type { SAVE } from "../actions";
import { saveFor } from "../rules/saves";
import { page } from "../stats";
import { wordsIn } from "../traits";
import { dcField, modifierField } from "./checks";
import { advance, PLAIN } from "./stakes";
import { bareDc, naturally, sideOf } from "./war";

/** `save` may hold it all, as an inline button does: "fortitude 15 poison". */
export async function readSave(context: Context, given: Values<typeof SAVE>): Promise<Values<typeof SAVE>> {
  const call = readCall(given.save, given.modifier);
  const written = wordsIn(call.words);
  const number = written.find((word) => /^\d{1,3}$/.test(word));
  const args = { ...given, save: call.words, modifier: call.modifier, dc: given.dc ?? Number(number ?? 0) };
  if (!context.wantsOptions) return args;
  const against = s.text(args.against, { label: t("kim.save.against"), hint: t("kim.save.againstHint") });
  const fields = { dc: dcField(args.dc), modifier: modifierField(args.modifier), against };
  return { ...args, ...(await context.ask({ title: t(`kim.field.${saveFor(written)}`), fields })) };
}

export async function save(context: ActorContext, given: Values<typeof SAVE>): Promise<ChatCard> {
  const { actor } = context;
  const args = await readSave(context, given);
  const words = [...wordsIn(args.save), ...wordsIn(args.against)];
  const which = saveFor(words);
  const label = t(`kim.field.${which}`);
  const heading = { title: t("kim.save.title", { save: label }), rule: page("characters/saves") };
  const parts = [part(t("kim.part.modifier"), args.modifier)];
  const rolled = await rollSave(context, actor, { tags: words, parts, label });
  if (rolled.immune) return { ...heading, verdict: { text: t("kim.save.immune"), tone: "good" } };
  const stake = { kind: "plain", won: t("save.made"), lost: t("save.failed") } as const;
  const against = args.dc ? bareDc(args.dc) : null;
  const war = {
    heading,
    notes: [],
    roller: sideOf(actor, label, rolled),
    against,
    ...naturally(rolled.natural),
    stake,
  };
  const card = await advance(context, PLAIN, war);
  return { ...card, ...joinEntries([rolled, card]) };
}
