const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];

export interface Throw {
  count: number;
  faces: number;
  bonus: number;
}

/** The dice that older books print as a range: 2-8 is 2d4, and 5-10 is 1d6+4. */
export function diceForRange(low: number, high: number): Throw {
  if (low > 0 && USUAL_DICE.includes(high / low)) return { count: low, faces: high / low, bonus: 0 };
  for (const allowed of [USUAL_DICE, [3]]) {
    for (let count = 1; count <= Math.min(Math.max(1, low), 20); count++) {
      const faces = (high - low) / count + 1;
      if (allowed.includes(faces)) return { count, faces, bonus: low - count };
    }
  }
  return { count: 1, faces: high - low + 1, bonus: low - 1 };
}

const DICE =
  /(?<![\p{L}\d])(?:(\d{0,4})d(\d{1,5})|(\d{1,3}) ?(?:-|to) ?(\d{1,3}))(?!\d| ?(?:rounds?|rds?|turns?|hours?|days?|feet|ft)\b|')/iu;
const MORE = /^ ?(?:([+-]) ?(\d{0,3}d\d{1,4}|\d{1,3}(?!\d|-\d))|x ?(10{1,2})\b)/i;
const FLAT = /^ ?(\d{1,3})(?: ?(?:hp|hit points?|points?|pts?|damage|dmg)\b\.?|(?= ?(?:$|[+,;]|plus|each|and)))/i;

/** The first damage in some words, as a formula, with the words on either side. */
export function findDamage(text: string, flat: boolean): { formula: string; before: string; after: string } | null {
  const lone = flat ? FLAT.exec(text) : null;
  if (lone) return { formula: String(Number(lone[1])), before: "", after: text.slice(lone[0].length) };
  const found = DICE.exec(text);
  if (!found) return null;
  const [, count, faces, low, high] = found;
  if (!faces && Number(low) >= Number(high)) return null;
  const thrown = faces
    ? { count: Number(count || 1), faces: Number(faces), bonus: 0 }
    : diceForRange(Number(low), Number(high));
  let formula = `${thrown.count}d${thrown.faces}`;
  let { bonus } = thrown;
  let after = text.slice(found.index + found[0].length);
  for (let more = MORE.exec(after); more; more = MORE.exec(after)) {
    const [whole, sign = "", amount = "", times] = more;
    if (times) formula += `*${times}`;
    else if (/d/i.test(amount)) formula += sign + amount.toLowerCase();
    else bonus += Number(sign + amount);
    after = after.slice(whole.length);
  }
  if (bonus !== 0) formula += bonus > 0 ? `+${bonus}` : String(bonus);
  return { formula, before: text.slice(0, found.index), after };
}
