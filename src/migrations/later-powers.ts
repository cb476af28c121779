import { KIM_SPELL } from "./retired";
import { SECOND_SPELL } from "./retired";
import { complete, same } from "../engine/schema";
import { bonus } from "../mechanics/bonuses/bonus";
import { clause } from "../mechanics/facts/predicate";
import { INVOCATION } from "../mechanics/powers/invocation";
import { outcome, power, type Power, type PowerOutcome } from "../mechanics/powers/power";
import { chipEntry } from "./later-bonuses";
import { added, repeated } from "./old-formulas";
import type { About, Step, Stored } from "./step";
import { numberOf, recordOf, retire, rowsOf, textOf } from "./whitebox-bonuses/old-data";

/** Format 1 said only that a touch was ranged, so it gets the longest range that 3.5 has. */
const LONG_RANGE = 400;

function wordsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.map(textOf).filter(Boolean) : [];
}

function damages(saved: boolean, halves: boolean): PowerOutcome[] {
  const half = outcome("damage", { on: "success", amount: "@amount / 2" });
  return [outcome("damage", { on: saved ? "failure" : "always" }), ...(saved && halves ? [half] : [])];
}

/** `old` is a spell's section or, with its `amount` worked out, a casting that waits on a card. */
function kimPower(old: Stored, amount: string): Power {
  const touch = old.heals ? "" : textOf(old.touch);
  const save = touch ? "" : textOf(old.save);
  const on = touch ? "hit" : save ? "failure" : "always";
  const { rounds, ...chip } = recordOf(old.chip);
  const { condition: what, bonuses } = chipEntry(chip);
  const harm = touch ? [outcome("damage", { on })] : damages(save !== "", old.halves === true);
  return power({
    targets: old.heals || !(amount || touch || save) ? "friend" : "other",
    affects:
      typeof old.mostHitDice === "number" ? [clause("hitDice", old.mostHitDice, { of: "other", test: "atMost" })] : [],
    range: touch === "ranged" ? LONG_RANGE : null,
    tags: wordsOf(old.descriptors),
    amount,
    roll: touch ? "attack" : save ? "save" : "",
    against: save,
    outcomes: [
      ...(amount ? (old.heals ? [outcome("heal")] : harm) : []),
      ...(rounds
        ? [outcome("effect", { on, what, bonuses, duration: String(numberOf(rounds)), span: "ownTurns" })]
        : []),
    ],
  });
}

function kimSpell(old: Stored): Power[] {
  const [most, per] = [numberOf(old.mostTimes) || 1, numberOf(old.bmbPerTime) || 1];
  const times = most === 1 ? "1" : `min(${most}, ${per === 1 ? "@casterLevel" : `ceil(@casterLevel / ${per})`})`;
  const [dice, each, plus] = [textOf(old.dice), numberOf(old.addedEach), numberOf(old.mostAdded)];
  const amount =
    dice && added(repeated(dice, times), each && `${each} * ${times}`, plus && `min(${plus}, @casterLevel)`);
  const made = kimPower(old, amount);
  return made.roll || made.outcomes.length > 0 ? [made] : [];
}

function secondSpell(old: Stored): Power[] {
  const effect = textOf(old.effect);
  const amount = added(
    textOf(old.dice),
    repeated(textOf(old.dicePerLevel), `min(${numberOf(old.mostLevels) || 10}, @casterLevel)`),
  );
  const tags = wordsOf([old.element]);
  const blast = {
    ...(old.saveHalves ? { roll: "save" as const, against: "spell" } : {}),
    outcomes: damages(old.saveHalves === true, true),
  };
  const resize = (percent: string): PowerOutcome[] => [
    outcome("resize", { amount: percent, duration: "5 * @casterLevel" }),
  ];
  const effects: Record<string, Partial<Power>> = {
    damage: { ...blast, amount: amount || "0" },
    meteor: { ...blast, amount: amount || "0", tags: ["fire", "impact"] },
    cure: { targets: "friend", tags: [...tags, "healing"], outcomes: [outcome("heal")] },
    cause: { targets: "targets", tags: [...tags, "wounding"], outcomes: [outcome("damage")] },
    enlarge: { targets: "friend", outcomes: resize("10 * @casterLevel") },
    reduce: { targets: "targets", outcomes: resize("0 - min(90, 10 * @casterLevel)") },
    stoneskin: {
      targets: "friend",
      outcomes: [outcome("stoneskins", { amount: added(amount && "@amount", "floor(@casterLevel / 2)") })],
    },
    teleport: { targets: "nobody", tags: ["teleport"] },
    calm: { targets: "friend", outcomes: [outcome("calm")] },
  };
  return effect || amount || tags.length > 0 ? [power({ tags, amount, ...effects[effect] })] : [];
}

function item(system: Stored, { type }: About): void {
  const onlyIn = (game: string): Pick<Power, "when"> => ({
    when: same(system.games, [game]) ? [] : [clause("game", game)],
  });
  const { rider, immunities } = retire(system.kim, ["rider", "immunities"]);
  const powers = [
    ...(type === "spell" ? kimSpell(retire(system.kim, Object.keys(KIM_SPELL))) : []),
    ...(textOf(rider)
      ? [power({ trigger: "hit", outcomes: [outcome("say", { text: `{name}: ${textOf(rider)}` })] })]
      : []),
  ].map((each) => ({ ...each, ...onlyIn("kim") }));
  if (type === "spell")
    powers.push(
      ...secondSpell(retire(system.adnd2e, Object.keys(SECOND_SPELL))).map((each) => ({
        ...each,
        ...onlyIn("adnd2e"),
      })),
    );
  const proof = wordsOf(immunities).join(", ");
  const bonuses = proof ? [bonus("immunity", 1, { when: [clause("tags", proof), ...onlyIn("kim").when] })] : [];
  for (const [key, rows] of Object.entries({ bonuses, powers })) {
    const rules = recordOf(system.rules);
    if (rows.length > 0) system.rules = { ...rules, [key]: [...rowsOf(rules[key]), ...rows] };
  }
}

/** A spell of Kim's that waits for a target or for Luck is kept whole on its card. */
function convertCastings(value: unknown): void {
  if (Array.isArray(value)) return value.forEach(convertCastings);
  const old = recordOf(value);
  if (!("caster" in old && "words" in old && "formula" in old)) return Object.values(old).forEach(convertCastings);
  const { caster, name, words, formula, amount, save, ...rest } = old;
  const made = kimPower({ ...rest, ...recordOf(save) }, textOf(formula));
  for (const key of Object.keys(old)) if (!["img", "dc", "check"].includes(key)) delete old[key];
  const values = { amount: numberOf(amount) };
  old.use = complete(INVOCATION, {
    power: made,
    name: textOf(name),
    holder: textOf(caster),
    tags: wordsOf(words),
    values,
  });
}

/** In format 1, the spells of Kim's game and of second edition each had fields of their own for what they do. */
export const laterPowers: Step = {
  format: 2,
  item,
  message: convertCastings,
};
