/*
 * Ten blows of one sword are the same two rolls ten times over, and Foundry stores about 500 bytes for each.
 * So a roll that differs from an earlier one only in its faces is stored as a note in that one's options.
 * `message.rolls` still lists every roll, in order.
 */
import { copy, isRecord, same } from "../../rules/schema";

/** `at` is its place among all the rolls of its message. */
type Repeat = [at: number, total: number, ...faces: number[]];

interface RollData {
  options: object;
  terms: { results?: { result?: number }[] }[];
  total?: number;
}

function dataOf(roll: Roll): RollData {
  return copy<unknown>(roll) as RollData;
}

function rollFrom(data: RollData): Roll {
  return Roll.fromData(data as never) as Roll;
}

function resultsOf({ terms }: RollData): { result?: number }[] {
  return terms.flatMap(({ results }) => results ?? []);
}

function repeated(first: Roll, [, total, ...faces]: Repeat): RollData {
  const data = dataOf(first);
  resultsOf(data).forEach((each, index) => (each.result = faces[index]));
  return { ...data, total };
}

/** Beyond these, rolls are stored whole. They keep a hand-made message from unpacking into something huge. */
const MOST_ROLLS = 1000;
const LONGEST_ROLL = 4000;

function mayRepeat(roll: Roll): boolean {
  return JSON.stringify(roll).length <= LONGEST_ROLL && resultsOf(dataOf(roll)).every(isRecord);
}

/** The rolls for a message to store. One is noted as a repeat only if it would come back exactly as it is. */
export function withoutRepeats(rolls: readonly Roll[]): Roll[] {
  const kept: { first: Roll; repeats: Repeat[] }[] = [];
  rolls.forEach((roll, at) => {
    const data = dataOf(roll);
    const repeat: Repeat = [at, data.total ?? 0, ...resultsOf(data).map(({ result = 0 }) => result)];
    const like = kept.find(({ first }) => same(first.options, roll.options) && same(repeated(first, repeat), data));
    if (like && at < MOST_ROLLS && mayRepeat(like.first)) like.repeats.push(repeat);
    else kept.push({ first: roll, repeats: [] });
  });
  return kept.map(({ first, repeats }) =>
    repeats.length > 0 ? rollFrom({ ...dataOf(first), options: { ...first.options, repeats } }) : first,
  );
}

function isRepeat(note: unknown): note is Repeat {
  return Array.isArray(note) && note.length >= 2 && note.every(Number.isFinite);
}

/** Takes the notes off a roll, so that rolls which a module stores again are not unpacked twice. */
function takeRepeats(roll: Roll): Repeat[] {
  const options: unknown = roll.options;
  if (!isRecord(options) || !Array.isArray(options.repeats)) return [];
  const notes: unknown[] = options.repeats;
  delete options.repeats;
  return mayRepeat(roll) ? notes.filter(isRepeat) : [];
}

/** Every roll that was made, from those that a message stored. */
export function withRepeats(stored: readonly Roll[]): Roll[] {
  const notes = stored.flatMap((first) => takeRepeats(first).map((repeat) => ({ first, repeat })));
  const rolls = [...stored];
  for (const { first, repeat } of notes.slice(0, MOST_ROLLS).sort((a, b) => a.repeat[0] - b.repeat[0])) {
    rolls.splice(repeat[0], 0, rollFrom(repeated(first, repeat)));
  }
  return rolls;
}
