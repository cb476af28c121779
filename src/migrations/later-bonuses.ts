import { sameKeyword, typedList } from "../engine/keywords";
import { complete, same } from "../engine/schema";
import { bonus, type Bonus } from "../mechanics/bonuses/bonus";
import { LASTING, type Lasting } from "../mechanics/conditions/lasting";
import { clause, type Clause } from "../mechanics/facts/predicate";
import type { About, Step, Stored } from "./step";
import { numberOf, recordOf, retire, rowsOf, textOf } from "./whitebox-bonuses/old-data";

/** These said how an attack was made. They are also tags of weapons, such as of a dagger that stays in the hand. */
const MANNERS = ["melee", "missile", "thrown"];

/** One of a trait's words had to fit a tag, the weapon, a foe's kind, or whoever was mounted. */
function anyOf(stat: string, when: string): Clause[] {
  const all = [...new Set([...typedList(when), ...when.split(/[\s,]+/).filter(Boolean)])];
  const has = (wanted: string): boolean => all.some((word) => sameKeyword(word, wanted));
  const words = all.filter((word) => !sameKeyword(word, "mounted") && !sameKeyword(word, "mounted-foe"));
  const named = words.filter((word) => !MANNERS.some((manner) => sameKeyword(manner, word))).join(", ");
  const inFight = ["hit", "damage", "ac", "save"].includes(stat);
  const clauses = [
    words.length > 0 && clause("tags", words.join(", ")),
    inFight && named && stat !== "save" && clause("weapon", named),
    inFight && named && clause("kinds", named, { of: "other" }),
    has("mounted") && clause("mounted"),
    has("mounted-foe") && clause("mounted", "", { of: "other" }),
  ];
  return clauses.flatMap((each) => each || []).map((each, index) => ({ ...each, or: index > 0 }));
}

function traitBonus(trait: Stored, games: unknown): Bonus {
  const [stat, value] = [textOf(trait.stat) || "hit", numberOf(trait.value)];
  const when = [
    ...anyOf(stat, textOf(trait.when)),
    ...(stat === "ac" && value > 0 ? [clause("tags", "flatFooted", { test: "isNot" })] : []),
    ...(same(games, ["kim"]) ? [] : [clause("game", "kim")]),
  ];
  return bonus(stat, value, { when, type: stat === "ac" ? "active" : "" });
}

function item(system: Stored): void {
  const added = rowsOf(retire(system.kim, ["traits"]).traits).map((trait) => traitBonus(trait, system.games));
  const rules = recordOf(system.rules);
  if (added.length > 0) system.rules = { ...rules, bonuses: [...rowsOf(rules.bonuses), ...added] };
}

export function chipEntry({ label, colour, rounds, stat: given, value }: Stored): Lasting {
  const stat = textOf(given);
  const condition = stat === "prone" || stat === "helpless" ? stat : "";
  return complete(LASTING, {
    id: `chip.${textOf(label)}`,
    name: textOf(label),
    tags: [textOf(colour) || "red"],
    condition,
    bonuses: stat && !condition ? [bonus(stat, numberOf(value))] : [],
    ends: rounds ? "ownTurns" : stat === "prone" ? "fight" : "never",
    left: numberOf(rounds),
  });
}

function sizeEntry({ shrinks, percent, rounds }: Stored): Lasting {
  const change = numberOf(percent) * (shrinks ? -1 : 1);
  return complete(LASTING, {
    id: `size.${change}.${numberOf(rounds)}`,
    phrase: `adnd2e.choice.effect.${shrinks ? "reduce" : "enlarge"}`,
    tags: ["spell"],
    bonuses: [bonus("sizePercent", change, { type: "size", stacks: false })],
    ends: "rounds",
    left: numberOf(rounds),
  });
}

const PRONE = { id: "prone", name: "", phrase: "adnd2e.field.prone" };
const AFRAID = { id: "afraid", name: "", phrase: "adnd2e.fleeing" };

/** A token that overrode only some of the old fields still has its actor's entries from the others. */
function actor(system: Stored, { base }: About): void {
  const { effects } = retire(system.line, ["effects"]);
  const { prone, fear, sizings } = retire(system.adnd2e, ["prone", "fear", "sizings"]);
  const old: Stored = { chip: effects, size: sizings, prone, afraid: fear };
  const before = rowsOf(recordOf(system.lasting ?? base?.lasting).entries);
  const entries = [
    ...before.filter(({ id }) => old[textOf(id).split(".")[0] ?? ""] == null),
    ...rowsOf(effects).map(chipEntry),
    ...rowsOf(sizings).map(sizeEntry),
    ...(prone ? [complete(LASTING, { ...PRONE, condition: "prone" })] : []),
    ...(fear ? [complete(LASTING, { ...AFRAID, condition: "afraid", tags: ["fear", textOf(fear)] })] : []),
  ];
  if (!same(entries, before)) system.lasting = { entries };
}

const NO_TIME = { rounds: 0, ownTurns: 0, turns: 0, over: [] };

function ending({ id, name, phrase }: Pick<Lasting, "id" | "name" | "phrase">): [string, object] {
  return ["lasting.end", { id, name, phrase }];
}

const CHANGES = new Map<string, (old: Stored) => [type: string, data: object]>([
  ["line.addEffect", (old) => ["lasting.begin", chipEntry(old)]],
  ["line.removeEffect", (old) => ending(chipEntry(old))],
  ["line.countDown", () => ["lasting.elapse", { ...NO_TIME, ownTurns: 1 }]],
  ["adnd2e.time", ({ rounds }) => ["lasting.elapse", { ...NO_TIME, rounds }]],
  ["adnd2e.calmed", () => ending(AFRAID)],
  [
    "adnd2e.prone",
    ({ prone }) => (prone ? ["lasting.begin", complete(LASTING, { ...PRONE, condition: "prone" })] : ending(PRONE)),
  ],
  [
    "adnd2e.resized",
    (old) => (old.cancels ? ending(sizeEntry({ ...old, shrinks: !old.shrinks })) : ["lasting.begin", sizeEntry(old)]),
  ],
]);

const SIZE_ENDS = { key: "lasting.wearsOff", data: { name: { key: "lasting.name" } } };
const PHRASES = new Map<string, (data: Stored) => Stored>([
  ["line.effectEnds", ({ label }) => ({ key: "lasting.wearsOff", data: { name: label } })],
  ["adnd2e.proneFoe", () => ({ key: "bonuses.opponents", data: { name: { key: PRONE.phrase } } })],
  ["adnd2e.size.next", () => SIZE_ENDS],
  ["adnd2e.size.ends", () => SIZE_ENDS],
]);

/** Changes also wait in a war's stake, on the card or on one of its buttons. */
function convertCard(value: unknown): void {
  if (Array.isArray(value)) return value.forEach(convertCard);
  const holder = recordOf(value);
  Object.assign(holder, PHRASES.get(textOf(holder.key))?.(recordOf(holder.data)));
  const convert = "data" in holder && CHANGES.get(textOf(holder.type));
  if (convert) [holder.type, holder.data] = convert(recordOf(holder.data));
  else Object.values(holder).forEach(convertCard);
}

/** In format 1, Kim's traits and chips and second edition's states each had a shape of their own. */
export const laterBonuses: Step = {
  format: 2,
  actor,
  item,
  message: (system, { rolls }) => convertCard([system, rolls]),
};
