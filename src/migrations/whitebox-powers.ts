import { complete, isRecord, same } from "../engine/schema";
import { clause, type Clause } from "../mechanics/facts/predicate";
import { INVOCATION } from "../mechanics/powers/invocation";
import { outcome, power, type Power, type PowerOutcome } from "../mechanics/powers/power";
import { added, repeated } from "./old-formulas";
import { type About, type Step, type Stored } from "./step";
import { granted, warding } from "./whitebox-bonuses/magic";
import { numberOf, recordOf, retire, rowsOf, textOf } from "./whitebox-bonuses/old-data";

const SLEEP: Partial<Power> = {
  affects: [
    clause("hitDiceRounded", 4, { of: "other", test: "atMost" }),
    clause("kinds", "undead, construct", { of: "other", test: "isNot" }),
  ],
  most: "max(1, (4 - max(1, @other.hitDiceRounded))d6)",
};
const TARGETS: Record<string, Power["targets"]> = { self: "self", friend: "friend", foes: "other" };
const TAGS: Record<string, string> = { heal: "healing", wound: "wounding", sleep: "sleep", slay: "death" };

function effectOutcomes(form: Stored, on: PowerOutcome["on"]): PowerOutcome[] {
  const half = form.saving === "half" ? [outcome("damage", { on: "success", amount: "@amount / 2" })] : [];
  const byEffect: Record<string, PowerOutcome[]> = {
    damage: [outcome("damage", { on }), ...half],
    wound: [outcome("damage", { on })],
    heal: [outcome("heal", { on })],
    raise: [outcome("raise", { on })],
    slay: [outcome("death", { on })],
  };
  return byEffect[textOf(form.effect)] ?? [];
}

function lastingOutcomes(form: Stored, on: PowerOutcome["on"]): PowerOutcome[] {
  if (!form.lasts) return [];
  const lasting = (duration: string, when: Clause[] = []): PowerOutcome =>
    outcome("effect", {
      on,
      when,
      duration,
      span: "turns",
      what: textOf(form.condition),
      bonuses: granted(form),
      during: warding(form),
    });
  const perLevel = numberOf(form.turnsPerLevel);
  const turns = added(textOf(form.turns), perLevel && `${perLevel} * @casterLevel`);
  if (!textOf(form.clericTurns)) return [lasting(turns)];
  return [
    lasting(textOf(form.clericTurns), [clause("tags", "cleric")]),
    lasting(turns, [clause("tags", "cleric", { test: "isNot" })]),
  ];
}

/** A spell, its reverse or an item's power. One that reached nobody only rolled its dice. */
function powerOf(form: Stored, tags: string[], when: Clause[] = []): Power {
  const [saves, alone] = [textOf(form.saving) !== "", numberOf(form.aloneBonus)];
  const on = saves ? "failure" : "always";
  const targets = TARGETS[textOf(form.reaches)] ?? "nobody";
  const limit = (value: unknown, test: Clause["test"]): Clause[] =>
    typeof value === "number" ? [clause("hitDice", value, { of: "other", test })] : [];
  const more = typeof form.moreAbove === "number" && `max(0, @casterLevel - ${form.moreAbove})`;
  return power({
    name: textOf(form.name),
    when,
    targets,
    tags: [...tags, TAGS[textOf(form.effect)] ?? "", textOf(form.against)].filter(Boolean),
    amount: repeated(textOf(form.formula), form.perLevel ? "@casterLevel" : "1"),
    affects: limit(form.mostHitDice, "atMost"),
    most: textOf(form.most) && added(textOf(form.most), more),
    roll: saves && targets !== "nobody" ? "save" : "",
    against: textOf(form.against),
    modifier: added(numberOf(form.saveBonus), alone && `(${alone}) * max(0, 2 - @targetCount)`),
    saveWhen: limit(form.helpless, "above"),
    outcomes: targets === "nobody" ? [] : [...effectOutcomes(form, on), ...lastingOutcomes(form, on)],
    ...(form.effect === "sleep" && SLEEP),
  });
}

function doesAnything({ name, reaches, formula }: Stored): boolean {
  return Boolean(textOf(name) || textOf(formula) || TARGETS[textOf(reaches)]);
}

function spellPowers(system: Stored): Power[] {
  const { form, reverse, reversible } = retire(system.spells, ["form", "reverse", "reversible"]);
  const when = same(system.games, ["whitebox"]) ? [] : [clause("game", "whitebox")];
  const forms = reversible ? [form, reverse] : [form].filter((each) => doesAnything(recordOf(each)));
  return forms.map((each) => powerOf(recordOf(each), ["spell"], when));
}

function itemPowers(system: Stored): Power[] {
  const old = retire(system.treasure, ["power", "raises", "regenerates"]);
  const [form, raises, heals] = [recordOf(old.power), textOf(old.raises), numberOf(old.regenerates)];
  const magical = clause("magical");
  const own = powerOf(form, old.cost === "charge" ? [] : ["spell"], [magical]);
  if (raises) own.outcomes.push(outcome("abilityGain", { who: "self", what: raises }));
  const hasSpells = Array.isArray(old.spells) && old.spells.length > 0;
  const isUsed = textOf(form.name) || (!hasSpells && (raises || doesAnything(form)));
  const mending = power({
    trigger: "turnStart",
    when: [magical, clause("hp", "@maxHp", { test: "below" })],
    targets: "self",
    outcomes: [outcome("heal", { amount: String(heals) })],
  });
  return [...(isUsed ? [own] : []), ...(heals > 0 ? [mending] : [])];
}

function item(system: Stored, { type }: About): void {
  const powers = type === "spell" ? spellPowers(system) : itemPowers(system);
  const rules = recordOf(system.rules);
  if (powers.length > 0) system.rules = { ...rules, powers: [...rowsOf(rules.powers), ...powers] };
}

/** A spell that was cast at nobody waits on its card, with its dice rolled. */
function message({ changes, card }: Stored): void {
  for (const change of rowsOf(changes)) if (change.type === "spells.slain") change.type = "powers.slain";
  const { state, buttons } = recordOf(card);
  const { form: given, amount, turns, casterLevel, against, parts } = recordOf(recordOf(state).spell);
  if (!isRecord(card) || !isRecord(given)) return;
  const form = {
    ...given,
    formula: String(numberOf(amount)),
    perLevel: false,
    turns: turns ? String(numberOf(turns)) : "",
    turnsPerLevel: 0,
    clericTurns: "",
  };
  const waiting = powerOf(form, [textOf(against)]);
  const values = { amount: numberOf(amount), casterLevel: numberOf(casterLevel) };
  for (const button of rowsOf(buttons).filter(({ action }) => action === "spells.landSpell")) {
    const use = {
      power: waiting,
      name: waiting.name,
      holder: textOf(button.actor),
      tags: waiting.tags,
      values,
      save: { parts },
    };
    Object.assign(button, { action: "powers.landPower", args: { use: complete(INVOCATION, use) } });
  }
  card.state = {};
}

/** In format 1, White Box's spells and magic items had a shape of their own for what they do. */
export const whiteboxPowers: Step = {
  format: 2,
  item,
  message,
};
