import type { ActorContext, Context } from "../../../rules/action";
import { joinEntries, type Card } from "../../../rules/card";
import { dealBlows, toneOfTally, weaponsFor } from "../../../rules/combat/blows";
import { damage } from "../../../rules/combat/hit-points";
import { equippedOf, itemsOf, type Creature, type Item } from "../../../rules/creature";
import type { Verdict } from "../../../rules/dice";
import { parseFormula } from "../../../rules/dice/formula";
import { s, type Values } from "../../../rules/schema";
import { step } from "../../../rules/table";
import { targetsOrSelected } from "../../../rules/targets";
import { refuse, t } from "../../../rules/text";
import type { ATTACK_ARGS } from "../actions";
import { nameOf } from "../character";
import { MANNERS, MODIFIER, page, weaponData } from "../model";
import { flipped } from "../numbers";
import { ownedItem, remember } from "../owned";
import { declare, fists, isAfar } from "./declare";
import { lateDeclaration } from "./quickdraw";
import { attacksInRound, extraArrows, quickdraw, rateOf } from "./rates";
import { acText, againstStoneskin, strike, type Manner, type Strike } from "./strike";

type Args = Values<typeof ATTACK_ARGS>;

const MANNER_OPTIONS = MANNERS.map((value) => ({ value, label: t(`adnd2e.choice.manner.${value}`) }));

function weaponFor({ actor, host }: ActorContext, given: string): Item<"weapon"> {
  if (given && given !== "pummel") return ownedItem(actor, "weapon", given);
  const first = equippedOf(actor, "weapon")[0];
  return (!given && first) || fists(actor, host.localize(t("adnd2e.attack.pummel")));
}

/** Every attack that a creature has with a weapon in this round, Quickdraw's included. */
export function shotsOf(
  creature: Creature,
  weapon: Item<"weapon">,
  round: number,
  extra = extraArrows(creature, weapon),
): number {
  return quickdraw(attacksInRound(rateOf(creature, weapon, isAfar(creature, weapon)), round), extra).shots;
}

function tally(strikes: readonly Strike[]): Verdict | undefined {
  if (strikes.length === 1) return strikes[0]?.verdict;
  if (strikes.every(({ hit }) => hit === null)) return undefined;
  const hits = strikes.filter(({ hit }) => hit).length;
  const amount = strikes.reduce((all, each) => all + each.amount, 0);
  const tone = toneOfTally(hits, strikes.length);
  return { text: t("adnd2e.attack.tally", { hits, of: strikes.length, amount }), tone };
}

/** Where a monster makes all its attacks, each has its own number and manner, and so neither is asked for. */
async function optionsFor(
  context: ActorContext,
  weapon: Item<"weapon">,
  args: Args,
  hidden: boolean,
): Promise<Omit<Args, "item" | "all"> & { times: number; manner: Manner }> {
  const times = args.times ?? shotsOf(context.actor, weapon, context.table.fight()?.round ?? 0);
  const manner = args.manner || weaponData.of(weapon).manner;
  if (!context.wantsOptions) return { ...args, times, manner };
  return context.ask({
    title: hidden ? t("adnd2e.attack.all") : weapon.name,
    fields: {
      modifier: { ...MODIFIER, label: nameOf("hit") },
      damageModifier: { ...MODIFIER, label: nameOf("damage") },
      times: s.int(times, { min: 1, max: 30, label: nameOf("attacks"), hidden }),
      manner: s.pick(MANNER_OPTIONS, manner, { label: nameOf("manner"), hidden }),
    },
  });
}

/** A round's attacks with one weapon, or a monster's with all that it uses together. */
export async function attackRound(context: ActorContext, args: Args): Promise<Card> {
  const { actor, table, targets } = context;
  const weapon = weaponFor(context, args.item);
  const weapons = args.all && weapon.uuid ? weaponsFor(actor, { item: weapon.id, all: true }) : [weapon];
  const several = weapons.length > 1;
  for (const dice of weapons.flatMap((each) => [each.system.damage, weaponData.of(each).largeDamage]))
    if (dice.trim()) parseFormula(dice);
  const { times, manner, modifier, damageModifier } = await optionsFor(context, weapon, args, several);

  const blows = weapons.flatMap((each) =>
    Array<Item<"weapon">>(several ? shotsOf(actor, each, table.fight()?.round ?? 0) : times).fill(each),
  );
  const strikes = await dealBlows(context, blows, (attacker, used, target) => {
    const attack = declare(table, attacker, used, target, { modifier, damageModifier });
    return strike(context, attack, several ? weaponData.of(used).manner : manner);
  });
  for (const [index, { lines, verdict }] of blows.length > 1 ? strikes.entries() : []) {
    const name = blows[index]?.name ?? "";
    const text = verdict && several ? t("adnd2e.named", { name, text: verdict.text }) : (verdict?.text ?? name);
    lines.unshift({ text: t("adnd2e.attack.nth", { nth: index + 1, text }), heading: true });
  }
  await remember(context, weapon.uuid ? weapon.id : "other");

  const unspent = blows.length - strikes.length;
  return {
    title: several ? weapons.map(({ name }) => name) : weapon.name,
    subtitle: targets.length > 0 ? t("adnd2e.attack.at", { names: targets.map(({ name }) => name) }) : undefined,
    img: weapon.img,
    verdict: tally(strikes),
    rule: page("combat/attacks"),
    ...joinEntries([
      { lines: weapons.flatMap((each) => lateDeclaration(actor, each, table)) },
      ...strikes,
      unspent > 0 ? { lines: [{ text: t("adnd2e.attack.unspent", { unspent }) }] } : null,
    ]),
  };
}

/** A 1 fails and may be a fumble. Whether any other roll stops the blow is for the GM to judge. */
export async function block(context: ActorContext, given: string): Promise<Card> {
  const { actor, dice, table } = context;
  const weapon = weaponFor(
    context,
    given || (itemsOf(actor, "weapon").find((each) => each.system.equipped && !isAfar(actor, each))?.id ?? "pummel"),
  );
  const attack = declare(table, actor, weapon, null);
  const title = t("adnd2e.attack.block");
  const card = { title, subtitle: weapon.name, img: weapon.img, rule: page("combat/attacks") };
  const { natural, total } = await dice.roll("1d20", { label: title, parts: attack.hit });
  if (natural > 1)
    return { ...card, lines: [{ text: t("adnd2e.attack.blockReaches", { reached: acText(flipped(total)) }) }] };
  const fumbling = { ...attack, lines: [] };
  const fumbled = await step(table, "fumble")?.(context, fumbling);
  const text = fumbled ? t("adnd2e.fumble") : t("adnd2e.check.failure");
  return { ...card, verdict: { text, tone: "bad" }, lines: fumbling.lines };
}

/** Damage that needs no attack roll, such as from a falling wall, and what stoneskins make of it. */
export async function crush(context: Context, args: { formula: string; manner: Manner }): Promise<Card> {
  const victims = targetsOrSelected(context);
  if (victims.length === 0) refuse("refusal.noTarget");
  const fields = {
    formula: s.formula("1d6", { label: nameOf("damage") }),
    manner: s.pick(MANNER_OPTIONS, args.manner, { label: nameOf("manner") }),
  };
  const { formula, manner } = args.formula ? args : await context.ask({ title: t("adnd2e.attack.crush"), fields });
  const amount = Math.max(0, (await context.dice.roll(formula, { label: nameOf("damage") })).total);
  const entries = victims.flatMap((victim) => {
    const skin = againstStoneskin(victim, manner);
    return skin.stopped ? [skin] : [skin, { changes: [damage.on(victim, { amount })] }];
  });
  return { title: t(`adnd2e.choice.manner.${manner}`), rule: page("magic/spells"), ...joinEntries(entries) };
}
