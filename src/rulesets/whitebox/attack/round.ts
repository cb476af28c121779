import type { ActorContext } from "../../../rules/action";
<<<<<<< Updated upstream
import { figures, routine } from "../../../rules/bestiary";
import { joinEntries, type Card, type Line } from "../../../rules/card";
import { itemsOf, type Creature, type Item } from "../../../rules/creature";
=======
import { isRabble, routine } from "../../../rules/bestiary";
import { dealBlows, isNews, weaponsFor } from "../../../rules/blows";
import { joinEntries, type Card } from "../../../rules/card";
import type { Item } from "../../../rules/creature";
>>>>>>> Stashed changes
import type { Verdict } from "../../../rules/dice";
import { foreseen } from "../../../rules/foresee";
import { parseFormula } from "../../../rules/formula";
import { s, type Values } from "../../../rules/schema";
import { refuse, t } from "../../../rules/text";
import { hasFeature } from "../character";
import { actorData, RANGES, SITUATIONS } from "../model";
import { bareAttack, declare, quiversOf, type Circumstances } from "./declare";
import { MOST_ATTACKS, type ATTACK_ARGS } from "./index";
import { strike, type Strike } from "./strike";

type Args = Values<typeof ATTACK_ARGS>;

<<<<<<< Updated upstream
function weaponsFor({ actor, host }: ActorContext, { item, all }: Args): Item<"weapon">[] {
  const owned = itemsOf(actor, "weapon");
  const sets = routinesOf(actor);
  const named = owned.find(({ id, name, system }) => [id, system.identifier, name].includes(item));
  const weapon = item ? (named ?? refuse("whitebox.attack.noSuchWeapon", { name: actor.name })) : sets[0]?.[0];
  if (!weapon) return [{ ...bareAttack(actor), name: host.localize(t("whitebox.attack.bare")) }];
  const together = actor.type === "monster" && (all || !item);
  return (together && sets.find((set) => set.includes(weapon))) || [weapon];
}

/** Combat Fury is for foes of one Hit Die or less, and 1+1 is more than one. */
function isRabble(foe: Creature): boolean {
  if (foe.type === "character") return false;
  const { count, bonus } = figures.of(foe).hd;
  return count < 1 || (count === 1 && bonus <= 0);
}

=======
>>>>>>> Stashed changes
function isFurious({ actor, targets }: ActorContext, weapon: Item<"weapon">, { situations }: Circumstances): boolean {
  const { tags } = weapon.system;
  const afar = tags.includes("missile") || (tags.includes("thrown") && situations.includes("thrown"));
  if (afar || situations.includes("opportunity")) return false;
  return hasFeature(actor, "combatFury") && actor.system.level > 1 && targets.length > 0 && targets.every(isRabble);
}

async function circumstancesFor(context: ActorContext, args: Args): Promise<Circumstances & Pick<Args, "times">> {
  const { situations, range } = actorData.of(context.actor);
  const given = { ...args, situations: [...situations, ...args.situations], range: args.range || range };
  if (!context.wantsOptions) return { ...given, situations: [...new Set(given.situations)] };
  const offered = SITUATIONS.filter((each) => each !== "backStab" || hasFeature(context.actor, "backStab"));
  const situation = s.pick(offered.map((value) => ({ value, label: t(`whitebox.choice.situations.${value}`) })));
  const ranges = RANGES.map((value) => ({ value, label: t(`whitebox.choice.range.${value}`) }));
  const bonus = { min: -99, max: 99 };
  return context.ask({
    title: t("whitebox.attack.options"),
    confirm: t("whitebox.attack.bare"),
    fields: {
      modifier: s.int(args.modifier, { ...bonus, label: t("whitebox.field.hit") }),
      damageModifier: s.int(args.damageModifier, { ...bonus, label: t("whitebox.field.damage") }),
      situations: s.list(
        situation,
        offered.filter((each) => given.situations.includes(each)),
        { label: t("whitebox.field.situations") },
      ),
      range: s.pick(ranges, given.range, { label: t("whitebox.attack.range") }),
      times: s.optionalInt({
        min: 1,
        max: MOST_ATTACKS,
        label: t("whitebox.attack.times"),
        hint: t("whitebox.attack.timesHint"),
      }),
    },
  });
}

function tally(strikes: readonly Strike[]): Verdict | undefined {
  if (strikes.length === 1) return strikes[0]?.verdict;
  if (strikes.every(({ roll }) => roll.hit === null)) return undefined;
  const hits = strikes.filter(({ roll }) => roll.hit).length;
  const tone = hits === 0 ? "bad" : hits === strikes.length ? "good" : "mixed";
  return { text: t("whitebox.attack.tally", { hits, of: strikes.length }), tone };
}

/** Every attack of one click. */
export async function attackRound(context: ActorContext, args: Args): Promise<Card> {
  const { actor, table, targets } = context;
  const bare = { ...bareAttack(actor), name: context.host.localize(t("whitebox.attack.bare")) };
  const [first = bare, ...rest] = weaponsFor(actor, args);
  const weapons = [first, ...rest];
  for (const weapon of weapons) {
    if (weapon.system.damage.trim()) parseFormula(weapon.system.damage);
    if (quiversOf(actor, weapon, table)?.length === 0) {
      refuse("whitebox.attack.noAmmunition", { name: actor.name, weapon: weapon.name });
    }
  }
  const circumstances = await circumstancesFor(context, args);
  const furious = isFurious(context, first, circumstances);
  const blows = weapons.flatMap((weapon) =>
    Array<Item<"weapon">>(circumstances.times ?? (furious ? actor.system.level : routine.of(weapon).count)).fill(
      weapon,
    ),
  );
  while (blows.length < targets.length && weapons.length === 1 && !circumstances.times) blows.push(first);

<<<<<<< Updated upstream
  const strikes: Strike[] = [];
  let next = 0;
  for (const weapon of blows) {
    const { changes } = joinEntries(strikes);
    const attacker = foreseen(actor, changes, table);
    const inTurn = [...targets.slice(next), ...targets.slice(0, next)];
    const target = inTurn
      .map((each) => foreseen(each, changes, table))
      .find((each, index) => each.system.hp.value > 0 || each === inTurn[index]);
    if (targets.length > 0 && !target) break;
    if (quiversOf(attacker, weapon, table)?.length === 0) continue;
    next = targets.findIndex(({ uuid }) => uuid === target?.uuid) + 1;
    strikes.push(
      await strike(context, declare(table, attacker, weapon, target ?? null, circumstances), blows.length > 1),
    );
  }
=======
  const strikes = await dealBlows(context, blows, (attacker, weapon, target) =>
    quiversOf(attacker, weapon, table)?.length === 0
      ? null
      : strike(context, declare(table, attacker, weapon, target, circumstances), blows.length > 1),
  );
>>>>>>> Stashed changes

  const entry = joinEntries([
    furious ? { lines: [{ text: t("whitebox.choice.features.combatFury") }] } : null,
    ...strikes,
  ]);
  return {
    title: weapons.map(({ name }) => name),
    subtitle: targets.length > 0 ? t("whitebox.attack.at", { names: targets.map(({ name }) => name) }) : undefined,
    img: first.img,
    verdict: tally(strikes),
    rule: "whitebox-rules/combat/attacks",
    ...entry,
    lines: entry.lines.filter(isNews),
  };
}
