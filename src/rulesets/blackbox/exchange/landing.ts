import { withoutSecrets } from "../../../engine/parts";
import type { Context } from "../../../engine/action";
import { type ActionName } from "../../../engine/action";
import type { Button, Entry, Line } from "../../../engine/chat-card";
import { joinEntries } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import type { Verdict } from "../../../engine/dice";
import { drawFromLinked } from "../../../engine/dice/roll-table";
import { packUuid } from "../../../engine/ids";
import { t, type Text } from "../../../engine/text";
import { dealDamage, harmTags } from "../../../mechanics/attack/harm";
import { CardDraft } from "../../../mechanics/powers/card-draft";
import { fire } from "../../../mechanics/powers/events";
import { has } from "../abilities";
import { tablesOf } from "../ranks";
import type { Test } from "../test";
import { BONK, ouchiesLeft } from "../wounds";
import { rollHarm, type Impact } from "./harm";
import { situationOf } from "./plan";

export interface Landing extends Entry {
  verdict: Verdict;
  amount: number;
}

/** Spells a target out, unless it is a bare rank. What goes into a monster's is for the GM. */
export function spelledOut(text: Text, { sum }: Test, creature: Pick<Creature, "uuid" | "type">): Line[] {
  const isBare = withoutSecrets(sum).parts.length === 1;
  const only = creature.type === "monster" ? { owners: creature.uuid } : isBare ? "gm" : undefined;
  return sum.parts.length > 1 ? [{ text, sum, only }] : [];
}

export async function hitLocation(context: Context, chart: "melee" | "ranged"): Promise<Line[]> {
  const lines = await drawFromLinked(context, packUuid("blackbox-tables", "RollTable", chart));
  return lines.map((line) => (line.only ? line : { text: t("blackbox.exchange.location", { place: line.text }) }));
}

function worse(foe: Creature, label: Text, action: ActionName, args = {}): Button {
  return { label, action, args: { ...args, targets: [foe.uuid] }, only: "gm", once: "worse" };
}

/** What the author leaves to the GM: a second Bonk for a mighty blow, and a Perfect that fells anyone. */
function rulings({ mighty }: Impact, foe: Creature, amount: number, perfect: boolean): Button[] {
  if (ouchiesLeft(foe) <= amount) return [];
  return [
    ...(mighty && amount === BONK
      ? [worse(foe, t("blackbox.exchange.secondBonk"), "blackbox.wound", { amount: BONK })]
      : []),
    ...(perfect ? [worse(foe, t("blackbox.exchange.fell"), "blackbox.fell")] : []),
  ];
}

/** Everything that follows from a hit. `answered` is true where the foe has had its turn already. */
export async function land(
  context: Context,
  impact: Impact,
  foe: Creature,
  { perfect = false, answered = false } = {},
): Promise<Landing> {
  const { arm, called } = impact;
  const attacker = context.gameState.creature(impact.attacker.uuid);
  const tables = tablesOf(context.gameState);
  const { amount: rolled, stoppedBy } = await rollHarm(context.dice, impact, foe, tables);
  const situation = attacker ? situationOf({ attacker, foe, arm }) : {};
  const { weapon, tags: manner = [] } = situation;
  const tags = weapon ? harmTags({ weapon, tags: manner }, perfect) : ["weapon", ...manner];
  const { amount, ...dealt } = await dealDamage(context, { attacker, victim: foe, amount: rolled, weapon, tags });
  const { name } = foe;
  const chart = arm.build === "missile" ? "ranged" : "melee";
  const falls = amount > 0 && amount >= ouchiesLeft(foe);

  const lines = spelledOut(t("blackbox.exchange.damage"), impact.damage, impact.attacker);
  if (tables.hitLocations && !called) lines.push(...(await hitLocation(context, chart)));
  if (stoppedBy === "toughness" && amount > 0) lines.push({ text: t("blackbox.exchange.shrugged") });
  if (arm.poisoned && stoppedBy !== "weakness") {
    lines.push({
      text: t(stoppedBy === "armor" ? "blackbox.exchange.poisonStopped" : "blackbox.exchange.poisoned", { name }),
    });
  }
  if (falls) lines.push({ text: t("blackbox.exchange.down", { name }), tone: "bad" });
  else if (amount > 0 && !answered) lines.push({ text: t("blackbox.exchange.losesTurn", { name }) });
  if (falls && has(foe, "fragile")) lines.push({ text: t("blackbox.exchange.fragile", { name }), only: "gm" });

  const buttons = rulings(impact, foe, amount, perfect);
  if (falls && !tables.hitLocations && arm.harm === "bonk") {
    buttons.push({
      label: t("blackbox.exchange.where"),
      action: "blackbox.hitLocation",
      args: { chart },
      only: "gm",
      once: "where",
    });
  }
  if (amount === 0) {
    const text = t(rolled > 0 ? "blackbox.exchange.hit" : `blackbox.stopped.${stoppedBy ?? "armor"}`);
    return { amount, ...joinEntries([{ lines, buttons }, dealt]), verdict: { text, tone: "mixed" } };
  }
  const draft = new CardDraft(context.gameState);
  draft.add({ lines, buttons }, dealt);
  const event = { weapon, tags, values: { damage: amount } };
  if (attacker) draft.add(await fire(context, draft.now(attacker), "hit", { ...event, foe: draft.now(foe) }));
  draft.add(await fire(context, draft.now(foe), "isHit", { ...event, foe: draft.now(attacker) }));
  // The wound is told by its own row, which follows half and double.
  const text = t(perfect ? "blackbox.exchange.perfectHit" : "blackbox.exchange.hit");
  return { amount, ...draft.entry, verdict: { text, tone: "good" } };
}
