import { parseFormula } from "../rules/dice/formula";
import { capitalized, Refusal, t } from "../rules/text";
import { listOf, type Piece, readPieces, UNNAMED } from "./attack-pieces";
import { findDamage } from "./dice";
import type { Field } from "./split";
import type { Desk, ReadAttack } from "./types";
import { leave, openBrackets, quoted } from "./words";

const NONE = /^(?:none|nil|no attacks?|n\/a|0|-)$/i;
const HARMLESS = /\b(?:gaze|stare|breath|spells?|song|shriek|wail|web|charm|magic)$|\bno damage\b/i;

function listIn(field: Field | undefined, desk: Desk): string {
  if (!field) return "";
  const { list, rest } = listOf(field);
  leave(desk, rest, field.label);
  if (openBrackets(list) > 0 || /\b(?:or|and|\d{1,2}d)$|[/+]$/i.test(list.slice(-6))) {
    (field.last ? desk.faults : desk.warnings).push(
      t("statblock.fault.cutShort", { label: field.label, printed: quoted(list) }),
    );
  }
  return list;
}

function readNamed(list: string, desk: Desk): Piece[] {
  const rate = /^(\d)\/([12])$/.exec(list);
  if (rate)
    return [{ ...UNNAMED, count: Math.max(1, Math.floor(Number(rate[1]) / Number(rate[2]))), varies: rate[2] !== "1" }];
  // Labyrinth Lord gives a total, and then the attacks in brackets.
  const [, total, inner = ""] = /^(\d{1,2})(?: or \d{1,2})? ?\(([^()]{1,200})\)$/i.exec(list) ?? [];
  if (total && !findDamage(inner, true) && !/^see /i.test(inner)) {
    const pieces = readPieces(inner, false);
    const [first] = pieces;
    if (first && pieces.slice(1).every(({ joins }) => joins === "or")) first.count ??= Number(total);
    return pieces;
  }
  const pieces = readPieces(list, false);
  if (pieces.length < 2 || pieces.some(({ name, formula }) => name || formula)) return pieces;
  desk.warnings.push(t("statblock.warning.attackCount", { printed: quoted(list), count: pieces[0]?.count ?? 1 }));
  return pieces.slice(0, 1);
}

function stem(name: string): string {
  return (name.toLowerCase().split(" ").at(-1) ?? "").replace(/e?s$|e$/, "");
}

function dealing(attack: Piece, damage: Piece, count = attack.count): Piece {
  const own = stem(attack.name);
  const words = `${damage.name} ${damage.note}`.split(" ").filter((word) => word && stem(word) !== own);
  const said = damage.byWeapon !== null && !damage.formula ? damage.note : words.join(" ");
  return {
    ...attack,
    count,
    formula: attack.formula ?? damage.formula,
    byWeapon: attack.byWeapon ?? damage.byWeapon,
    note: [attack.note, said].filter(Boolean).join(", "),
  };
}

/** "3 attacks" for "1-3/1-3/1-6": the damage list is all that tells them apart. */
function fromDamageAlone(attack: Piece, damages: Piece[], mismatch: () => void): Piece[] {
  const routines: Piece[][] = [];
  for (const damage of damages) {
    if (damage.joins === "or" || routines.length === 0) routines.push([]);
    routines.at(-1)?.push(damage);
  }
  return routines.flatMap((routine, index) => {
    const listed = routine.reduce((total, { count }) => total + (count ?? 1), 0);
    if (index === 0 && listed > 1 && attack.count !== null && listed !== attack.count) mismatch();
    const each = routine.length === 1 && index === 0 ? attack.count : 1;
    return routine.map((damage) => {
      const name =
        attack.name || (damage.byWeapon !== null && !damage.formula ? "weapon" : damage.formula ? damage.name : "");
      return dealing({ ...attack, name, joins: damage.joins }, damage, damage.count ?? each);
    });
  });
}

/** Gives each attack its entry in a separate list of damage: by name, by place, or blow by blow. */
function pair(attacks: Piece[], listed: Piece[], mismatch: () => void): Piece[] {
  const [only = UNNAMED] = attacks;
  const spare = (damage: Piece, index: number): boolean =>
    index > 0 && damage.joins === "or" && damage.byWeapon !== null && !damage.formula;
  const blows = attacks.reduce((total, { count }) => total + (count ?? 1), 0);
  const hasAlternative = attacks.some(({ joins }) => joins === "or");
  const damages =
    hasAlternative && [attacks.length, blows].includes(listed.length)
      ? listed
      : listed.filter((damage, index) => !spare(damage, index));
  if (attacks.length <= 1) return fromDamageAlone(only, damages, mismatch);

  const named = attacks.map(({ name }) =>
    damages.find(
      (damage) => name && `${damage.name} ${damage.note}`.split(" ").some((word) => stem(word) === stem(name)),
    ),
  );
  if (named.every(Boolean)) return attacks.map((attack, index) => dealing(attack, named[index] ?? UNNAMED));
  const armed = attacks.filter(({ name }) => !HARMLESS.test(name) && !/^special$/i.test(name));
  const armedBlows = armed.reduce((total, { count }) => total + (count ?? 1), 0);
  // Against "2 claws, 1 bite and breath", "1-4/1-4/2-16" is one entry a blow, not one an attack.
  const repeats =
    damages.length === armedBlows && damages.some(({ formula }, index) => formula === damages[index - 1]?.formula);
  if (damages.length === attacks.length && !repeats)
    return attacks.map((attack, index) => dealing(attack, damages[index] ?? UNNAMED));

  const takers = damages.length === blows ? attacks : armed;
  const blowByBlow = damages.length === blows || damages.length === armedBlows;
  const shared = damages.length === 1 && (hasAlternative || armed.length === 1);
  if (!blowByBlow && !shared && damages.length !== armed.length) mismatch();
  let next = 0;
  return attacks.flatMap((attack) => {
    if (!takers.includes(attack)) return attack;
    const draw = (): Piece => damages[next++] ?? (damages.length === 1 ? damages[0] : undefined) ?? UNNAMED;
    return blowByBlow
      ? Array.from({ length: attack.count ?? 1 }, () => dealing(attack, draw(), 1))
      : dealing(attack, draw());
  });
}

function damageOf({ name, formula, byWeapon, note }: Piece, desk: Desk): string | null {
  const attack = name || t("statblock.attack");
  if (formula) {
    try {
      parseFormula(formula);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      desk.faults.push(error.reason);
    }
    return formula === "0" ? null : formula;
  }
  const armed = byWeapon !== null || /\bweapons?\b/i.test(name);
  if (!armed && (HARMLESS.test(name) || HARMLESS.test(note))) return null;
  if (!armed && desk.game !== "whitebox") {
    if (!note && !/^special$/i.test(name)) desk.warnings.push(t("statblock.warning.noDamage", { attack }));
    return null;
  }
  const damage = `1d6${byWeapon ?? ""}`;
  if (note && !armed) desk.warnings.push(t("statblock.warning.effectOnly", { attack, note }));
  else desk.guesses.push(t("statblock.guess.damage", { attack, damage }));
  return damage;
}

/** In "fist or weapon (2d6)" the one figure may serve both. */
function sharingDamage(attacks: Piece[], desk: Desk): Piece[] {
  return attacks.map((attack, index) => {
    const next = attacks[index + 1];
    const bare = !attack.formula && !attack.note && attack.byWeapon === null && !HARMLESS.test(attack.name);
    if (!bare || next?.joins !== "or" || !next.formula || next.formula === "1d6") return attack;
    desk.warnings.push(
      t("statblock.warning.sharedDamage", { attack: attack.name, other: next.name, damage: next.formula }),
    );
    return { ...attack, formula: next.formula };
  });
}

/** "Claw/claw/bite" is two claws and a bite. */
function merged(attacks: ReadAttack[]): ReadAttack[] {
  const kept: ReadAttack[] = [];
  for (const attack of attacks) {
    const last = kept.at(-1);
    const same = last && (["name", "damage", "note", "bonus"] as const).every((key) => last[key] === attack[key]);
    if (same && attack.joins === "and") last.count += attack.count;
    else kept.push(attack);
  }
  return kept;
}

/** Null if the block says nothing of attacks. */
export function readAttacks(
  attackField: Field | undefined,
  damageField: Field | undefined,
  desk: Desk,
): ReadAttack[] | null {
  let [attackList, damageList] = [listIn(attackField, desk), listIn(damageField, desk)];
  // "Attack 1d8" is its damage, where "1d4 bites (1d6)" is how many.
  if (!damageList && /^\d{0,2}d\d/i.test(attackList) && !/\(\d/.test(attackList))
    [attackList, damageList] = ["", attackList];
  if (NONE.test(attackList)) {
    if (!NONE.test(damageList)) leave(desk, damageList, damageField?.label);
    return [];
  }
  const named = readNamed(attackList, desk);
  const damages = readPieces(damageList, true);
  const counted = named.length > 0 && named.every(({ name, formula }) => !name && !formula);
  if (damages.length === 0 && (named.length === 0 || (counted && desk.game !== "whitebox"))) return null;
  const mismatch = (): void =>
    void desk.warnings.push(
      t("statblock.warning.damageList", { attacks: quoted(attackList), damage: quoted(damageList) }),
    );
  const varying = named.find(({ varies }) => varies);
  if (varying)
    desk.warnings.push(t("statblock.warning.attackCount", { printed: quoted(attackList), count: varying.count ?? 1 }));
  if (named.some(({ count, bonus }) => (count ?? 1) > 99 || Math.abs(bonus) > 20)) {
    desk.faults.push(t("statblock.fault.figure", { label: attackField?.label ?? "", printed: quoted(attackList) }));
    return [];
  }
  const pieces = damages.length > 0 ? pair(named, damages, mismatch) : sharingDamage(named, desk);
  const attacks = pieces.map((piece, index) => ({
    name: /\p{L}/u.test(piece.name) ? capitalized(piece.name.toLowerCase()) : "",
    count: Math.max(1, piece.count ?? 1),
    joins: index === 0 ? "and" : piece.joins,
    damage: damageOf(piece, desk),
    bonus: piece.bonus,
    note: piece.note,
  }));
  return merged(attacks).map((attack) => ({ ...attack, count: Math.min(99, attack.count) }));
}
