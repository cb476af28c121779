import type { ActorContext } from "../../../rules/action";
import type { Card, Line } from "../../../rules/card";
import { vitality } from "../../../rules/combat/hit-points";
import { itemsOf, type Creature, type Item } from "../../../rules/creature";
import { s, type Field, type Values } from "../../../rules/schema";
import { afresh, fighterOf } from "../../../rules/table";
import { besides, onceEach } from "../../../rules/targets";
import { refuse, t, type Text } from "../../../rules/text";
import type { ATTACK } from "../actions";
import { isHelpless } from "../defense";
import { addEffect, placeToken, useOpportunity } from "../line/changes";
import { lineActor } from "../line/model";
import { moveCost, moveToken, obstacle } from "../line/moves";
import { cardUnder, hasOpportunity, isOn, mayStrike, onBoard } from "../line/places";
import { kimWeapon } from "../model";
import { page } from "../stats";
import { hasFeat } from "../traits";
import { isRanged, swingsOf, weaponAttack, weaponOf } from "../weapons";
import { beginStrike } from "./strike";

type Args = Values<typeof ATTACK>;
type Weapon = Item<"weapon">;

function needWeapon({ actor }: ActorContext, { item, opportunity, coup }: Partial<Args>): Weapon {
  return (
    weaponOf(actor, item ?? "", { melee: opportunity || coup }) ?? refuse("kim.refusal.noWeapon", { name: actor.name })
  );
}

/** Whoever is targeted, or else the card that the attacker's token is on. */
function targetOf({ table, actor, targets }: ActorContext): Creature | null {
  const under = cardUnder(table, actor);
  return besides(actor, targets)[0] ?? (under && !under.hidden ? under.creature : null);
}

async function withOptions(context: ActorContext, weapon: Weapon, args: Args): Promise<Args> {
  if (!context.wantsOptions) return args;
  const flag = (key: "charge" | "coup" | "opportunity" | "subdue" | "anyway"): Field<boolean> =>
    s.bool(args[key], { label: t(`kim.attack.${key}`) });
  const distance = s.int(args.distance, { min: 0, label: t("kim.attack.distance") });
  const modifier = s.modifier(args.modifier, { label: t("kim.attack.modifier") });
  const fields = isRanged(weapon, args)
    ? { modifier, distance }
    : {
        modifier,
        charge: flag("charge"),
        opportunity: flag("opportunity"),
        subdue: flag("subdue"),
        coup: flag("coup"),
        anyway: flag("anyway"),
      };
  return {
    ...args,
    ...(await context.ask<Record<string, Field<unknown>>>({ title: weapon.name, fields: fields as never })),
  };
}

/** Melee needs the attacker's token on the card. A safe step there is taken unasked, and anything else is the GM's call. */
async function closeIn(context: ActorContext, weapon: Weapon, target: Creature | null, args: Args): Promise<Line[]> {
  const { table, actor } = context;
  if (!target || isRanged(weapon, args) || args.opportunity || args.whirling) return [];
  if (!onBoard(table, actor, target) || mayStrike(table, actor, target)) return [];
  const cost = moveCost(table, actor, true, "auto");
  if (!args.anyway && !cost.provokes && !obstacle(table, actor, cost)) {
    const move = { to: target.uuid, item: weapon.id, chip: "auto", free: false } as const;
    await context.post(await moveToken({ ...context, wantsOptions: false }, move));
    return [];
  }
  if (!args.anyway && !table.isGM) refuse("line.refusal.notEngaged", { name: actor.name, target: target.name });
  return [{ text: t("line.notEngaged", { name: target.name }), tone: "mixed" }];
}

function subtitleOf(target: Creature | null, { coup, opportunity, charge, swing }: Args): Text | undefined {
  const words: Text[] = target ? [t("kim.attack.against", { name: target.name })] : [];
  if (coup) words.push(t("kim.attack.coup"));
  if (opportunity) words.push(t("kim.attack.opportunity"));
  if (charge) words.push(t("kim.attack.charge"));
  if (swing > 0) words.push(t("kim.attack.nth", { count: swing + 1 }));
  return words.length > 0 ? words : undefined;
}

async function strike(
  context: ActorContext,
  weapon: Weapon,
  at: Creature | null,
  args: Args,
  notes: Line[],
): Promise<Card> {
  const { table, host } = context;
  const actor = afresh(table, context.actor);
  const target = at && table.creature(at.uuid);
  const attack = weaponAttack(table, actor, target, weapon, args);
  attack.lines.push(...notes);
  if (args.opportunity && fighterOf(table, actor)) attack.changes.push(useOpportunity.on(actor));
  if (args.charge) {
    const label = host.localize(t("kim.attack.charge"));
    attack.changes.push(addEffect.on(actor, { label, colour: "red", rounds: 1, stat: "ac", value: -2 }));
  }
  const closes = lineActor.of(actor).atReach && !kimWeapon.of(weapon).reach && !isRanged(weapon, args);
  if (target && closes && isOn(table, actor, target)) attack.changes.push(placeToken.on(actor, { on: target.uuid }));
  const heading = {
    title: weapon.name,
    subtitle: subtitleOf(target, args),
    img: weapon.img,
    rule: page("combat/attacks"),
  };
  const again = { action: "kim.attack", args: { ...args, item: weapon.id }, targets: target ? [target.uuid] : [] };
  return { ...(await beginStrike(context, attack, heading, { coup: args.coup })), again };
}

function check({ table, actor }: ActorContext, weapon: Weapon, target: Creature | null, args: Args): void {
  const { name } = actor;
  if (args.swing >= swingsOf(actor, weapon).length) refuse("kim.refusal.noSuchAttack", { name });
  if (args.thrown && !weapon.system.tags.includes("thrown")) refuse("kim.refusal.notThrown", { weapon: weapon.name });
  if (args.coup && !(target && isHelpless(table, target))) refuse("kim.refusal.notHelpless");
  if (args.opportunity && !args.anyway && !hasOpportunity(actor)) refuse("line.refusal.noOpportunity", { name });
}

/** Everything that an attack with this weapon comes to in a round: with a natural weapon, all of the creature's. */
function routineOf(actor: Creature, weapon: Weapon): { weapon: Weapon; swing: number }[] {
  const isNatural = ({ system }: Weapon): boolean => system.tags.includes("natural") && system.equipped;
  const weapons = isNatural(weapon) ? itemsOf(actor, "weapon").filter(isNatural) : [weapon];
  return weapons.flatMap((each) => swingsOf(actor, each).map((_, swing) => ({ weapon: each, swing })));
}

export async function attack(context: ActorContext, given: Args): Promise<Card> {
  const weapon = needWeapon(context, given);
  const args = await withOptions(context, weapon, given);
  const target = targetOf(context);
  check(context, weapon, target, args);
  return strike(context, weapon, target, args, await closeIn(context, weapon, target, args));
}

/** Every attack of the round from `swing` on, a card each. It stops when the target falls, and keeps the rest. */
export async function fullAttack(context: ActorContext, given: Args): Promise<Card | undefined> {
  const { table, actor } = context;
  const first = needWeapon(context, given);
  const args = await withOptions(context, first, given);
  const target = targetOf(context);
  check(context, first, target, { ...args, swing: 0 });
  const routine = routineOf(actor, first).slice(args.swing, args.charge || args.opportunity ? 1 : undefined);
  if (routine.length === 0) refuse("kim.refusal.noSuchAttack", { name: actor.name });
  if (target && vitality(target, table) === "dead") refuse("kim.refusal.alreadyDead", { name: target.name });

  const notes = await closeIn(context, first, target, args);
  const wasUp = target !== null && vitality(target, table) === "up";
  for (const [index, { weapon, swing }] of routine.entries()) {
    const now = target && table.creature(target.uuid);
    if (now && wasUp && vitality(now, table) !== "up") {
      const rest = { item: first.id, swing: args.swing + index, thrown: args.thrown };
      return {
        title: t("kim.attack.left", { count: routine.length - index }),
        lines: [{ text: t("kim.attack.findAnother", { name: now.name }) }],
        buttons: [
          { label: t("kim.attack.carryOn"), action: "kim.fullAttack", args: rest, actor: actor.uuid, once: "on" },
        ],
      };
    }
    const card = await strike(context, weapon, target, { ...args, swing }, notes);
    if (index === routine.length - 1) return card;
    await context.post(card);
  }
  return undefined;
}

/** Each attack at a different target, and one more against the card that the attacker is on. */
export async function whirlwind(context: ActorContext, args: Args): Promise<void> {
  const { table, actor } = context;
  if (!hasFeat(actor, "whirlwind-attack") && !table.isGM) refuse("kim.refusal.noWhirlwind", { name: actor.name });
  const weapon = weaponOf(actor, args.item, { melee: true });
  if (!weapon || isRanged(weapon)) refuse("kim.refusal.noWeapon", { name: actor.name });
  const targets = besides(actor, onceEach(context.targets));
  const most = swingsOf(actor, weapon).length;
  if (targets.length === 0 || targets.length > most) refuse("kim.refusal.whirlwindTargets", { most });

  const engaged = cardUnder(table, actor)?.creature;
  const blows = [
    ...targets.map((target, swing) => ({ target, swing })),
    ...(engaged ? [{ target: engaged, swing: 0 }] : []),
  ];
  for (const [index, { target, swing }] of blows.entries()) {
    const notes = [{ text: t("kim.attack.whirlwindBlow", { count: index + 1, most: blows.length }) }];
    await context.post(await strike(context, weapon, target, { ...args, swing, whirling: true }, notes));
  }
}
