import type { ActionName } from "../../../engine/action";
import { itemsOf, type Creature, type Item } from "../../../engine/creature";
import { percent } from "../../../engine/dice/odds";
import type { Fighter, GameState } from "../../../engine/game-state";
import { totalOf } from "../../../engine/parts";
import { signed, t, type Text } from "../../../engine/text";
import { chanceToHit } from "../../../mechanics/attack/to-hit";
import { hasCondition } from "../../../mechanics/conditions/conditions";
import { endingOf } from "../../../mechanics/conditions/lasting";
import { isHelpless } from "../death";
import { acOf } from "../defense";
import { kimSpell } from "../model";
import { castingsLeft } from "../slots";
import { harms, powerOf, saveAllowed, spellDc, spellDice } from "../spells";
import { isRanged, swingsOf, weaponAttack, type Manner } from "../weapons";
import type { Seat } from "./cards";
import { chipsText } from "./changes";
import { foesUpon, moveCost, obstacle, pushCost, type Cost } from "./moves";
import { isOn, mayStrike, tensOf, tokensOn } from "./places";
import { canAct, cardUnder, isGone, onBoard } from "./standing";

/** A button in the tray under the Line. Everything that a drag can do is here too, for the keyboard. */
export interface Deed {
  label: Text;
  note?: Text;
  action: ActionName;
  args: object;
  glyph: string;
  primary?: boolean;
  risky?: boolean;
  /** Why it cannot be done now. */
  barred?: Text | null;
}

type Weapon = Item<"weapon">;

/** A move at the chip that the Line would pick and, where that is the safe one, also at the risky price. */
function priced(
  { gameState, me, free }: { gameState: GameState; me: Creature; free: boolean },
  deed: Omit<Deed, "note">,
  costOf: (chip: "auto" | "ten") => Cost,
): Deed[] {
  if (free) return [{ ...deed, note: t("line.free"), args: { ...deed.args, free } }];
  const chips = costOf("auto").fives > 0 && costOf("ten").provokes ? (["auto", "ten"] as const) : (["auto"] as const);
  return chips.map((chip) => {
    const cost = costOf(chip);
    const risky = cost.provokes !== undefined;
    const note = risky ? t("line.withRisk", { chips: chipsText(cost) }) : chipsText(cost);
    return { ...deed, note, risky, args: { ...deed.args, chip }, barred: obstacle(gameState, me, cost) };
  });
}

export function moveDeeds({ gameState, seen, picked }: Seat, self: Fighter, item: string, free: boolean): Deed[] {
  if (!onBoard(gameState)) return [];
  const me = self.creature;
  const payer = { gameState, me, free };
  const deeds: Deed[] = [];
  if (picked && picked !== self && !isGone(gameState, picked) && !isOn(gameState, me, picked.creature)) {
    const { name, uuid } = picked.creature;
    const deed = {
      label: t("line.engage", { name }),
      action: "line.moveToken" as const,
      args: { to: uuid, item },
      glyph: "footprint",
    };
    deeds.push(...priced(payer, deed, (chip) => moveCost(gameState, me, true, chip)));
  }
  const under = cardUnder(gameState, me);
  if (under && (picked === under || picked === self || !seen.includes(under))) {
    const deed = { label: t("line.withdraw"), action: "line.moveToken" as const, args: {}, glyph: "run" };
    deeds.push(...priced(payer, deed, (chip) => moveCost(gameState, me, false, chip)));
  }
  for (const token of tokensOn(gameState, me).filter(
    (each) => each === picked || (picked === self && seen.includes(each)),
  )) {
    const { name, uuid } = token.creature;
    const deed = {
      label: t("line.shakeOff", { name }),
      action: "line.pushToken" as const,
      args: { token: uuid },
      glyph: "push",
    };
    deeds.push(...priced(payer, deed, (chip) => pushCost(gameState, me, token, chip)));
  }
  const barred = obstacle(gameState, me, { tens: Math.max(1, tensOf(gameState, me)), fives: 0 });
  if (endingOf(me, "prone").length > 0) {
    const risky = foesUpon(gameState, self).length > 0;
    const note = risky ? t("line.withRisk", { chips: t("line.allTens") }) : t("line.allTens");
    deeds.push({ label: t("line.standUp"), note, risky, action: "line.standUp", args: {}, glyph: "person", barred });
  }
  if (picked && picked !== self) return deeds;
  const all = { note: t("line.allTens"), action: "line.buyAction" as const, glyph: "hourglass", barred };
  return [
    ...deeds,
    { ...all, label: t("line.moveAction"), args: {} },
    { ...all, label: t("line.fullAction"), args: { full: true } },
  ];
}

/** The bonuses, and the first attack's chance if the user knows the target's numbers. */
function oddsOf(gameState: GameState, me: Creature, foe: Creature, weapon: Weapon, manner: Manner): Text {
  const swings = manner.charge ? [0] : swingsOf(me, weapon).map((_, swing) => swing);
  const attacks = swings.map((swing) => weaponAttack(gameState, me, foe, weapon, { ...manner, swing }));
  const bonuses = attacks.map(({ hit }) => signed(totalOf(hit))).join("/");
  const [first] = attacks;
  if (!first || !gameState.knows(foe)) return bonuses;
  const { total } = acOf(gameState, foe, { foe: me, weapon, tags: first.tags });
  const chance = chanceToHit(gameState, first, total);
  return [bonuses, chance === null ? t("formula.noOdds") : percent(chance)];
}

export function attackDeeds({ gameState, picked }: Seat, self: Fighter, weapon: Weapon | undefined): Deed[] {
  if (!picked || picked === self || isGone(gameState, picked) || !canAct(gameState, self) || picked.side === self.side)
    return [];
  const [me, foe] = [self.creature, picked.creature];
  const targets = [foe.uuid];
  const deeds: Deed[] = [];
  if (weapon) {
    const deed = (label: Text, manner: Manner): Omit<Deed, "glyph"> => ({
      label,
      note: oddsOf(gameState, me, foe, weapon, manner),
      action: "kim.fullAttack",
      args: { item: weapon.id, targets, ...manner },
    });
    const melee = !isRanged(weapon);
    deeds.push({ ...deed(t("line.attack", { name: foe.name }), {}), glyph: "crossed-swords", primary: true });
    if (melee && weapon.system.tags.includes("thrown")) {
      deeds.push({ ...deed(t("kim.attack.throw"), { thrown: true }), glyph: "thrown-knife" });
    }
    if (melee && !mayStrike(gameState, me, foe)) {
      deeds.push({ ...deed(t("kim.attack.charge"), { charge: true }), glyph: "charging-bull" });
    }
    if (melee && isHelpless(gameState, foe)) {
      const args = { item: weapon.id, targets, coup: true };
      deeds.push({ label: t("kim.attack.coup"), action: "kim.fullAttack", args, glyph: "decapitation" });
    }
  }
  if (mayStrike(gameState, me, foe) && !hasCondition(foe, "prone")) {
    deeds.push({ label: t("kim.check.trip"), action: "kim.shove", args: { to: "trip", targets }, glyph: "falling" });
  }
  const pinned = cardUnder(gameState, foe);
  if (pinned && pinned !== self && pinned.side === self.side) {
    deeds.push({
      label: t("line.goad"),
      note: t("line.goadNote"),
      action: "kim.goad",
      args: { targets },
      glyph: "shouting",
    });
  }
  return deeds;
}

/** The spells that suit the picked card: harmful ones for a foe, and the rest for a friend. Areas have a mode of their own. */
export function spellDeeds({ gameState, picked, seen }: Seat, self: Fighter): Deed[] {
  if (!picked || isGone(gameState, picked) || !canAct(gameState, self)) return [];
  const me = self.creature;
  return itemsOf(me, "spell").flatMap((spell) => {
    const data = kimSpell.of(spell);
    const { power } = powerOf(gameState, me, spell);
    const allowed = saveAllowed(power);
    if (data.cards > 0 || harms(power) === (picked.side === self.side) || castingsLeft(me, spell) === 0) return [];
    const save =
      allowed && t("kim.labelled", { label: t(`kim.field.${allowed}`), value: spellDc(gameState, me, data).total });
    const note: Text[] = [spellDice(gameState, me, power), save].flatMap((each) => each || []);
    const forAll = data.everyAlly && !harms(power);
    const reached = forAll ? seen.filter((each) => each.side === self.side && !isGone(gameState, each)) : [picked];
    if (forAll) note.push(t("kim.field.everyAlly"));
    const args = { item: spell.id, targets: reached.map(({ creature }) => creature.uuid) };
    return [{ label: spell.name, note, action: "kim.castSpell", args, glyph: "magic-swirl" }];
  });
}
