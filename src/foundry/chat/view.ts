import { actingOn } from "./messages";
import type { Button, Line } from "../../engine/chat-card";
import type { Verdict } from "../../engine/dice";
import { bonusText } from "../../engine/dice/formula";
import { totalOf, withoutSecrets, type Part } from "../../engine/parts";
import type { Text } from "../../engine/text";
import { buttonProblem, mayClick, mayReplace } from "../../engine/writes/answers";
import { isWithdrawn } from "../../engine/writes/chat-log";
import { localize } from "../display/i18n";
import { purposeOf } from "../rolls/tray";
import { diceTotal, VerdictRoll } from "../rolls/verdict-roll";
import { actorAt, isHidden } from "../world/creatures";
import { changesView, type ChangesView } from "./changes-view";
import { chatLog, postOf } from "./log";
import { cardOf, isFolded, isFor, mayRead, repliesTo, rootOf, storedOf, type Message } from "./messages";
import { canRedo, requestButtons, rollButtons } from "./relay";
import { nameOn } from "./secrecy";

type ButtonView = Button & { message: string | null; index?: number };

interface RollView {
  label?: Text;
  who?: string;
  formula: string;
  dice: { face: number; faces: number; dropped: boolean }[];
  /** The formula's own plain numbers, such as the 1 in 1d6+1. */
  flat: number;
  /** The formula, in place of `flat`, where adding up the dice does not explain the total. */
  calculation?: string;
  parts: readonly Part[];
  total?: number;
  verdict?: Verdict;
  buttons: ButtonView[];
}

/** One card, or one reply folded under it. */
interface Segment extends ChangesView {
  /** The id of the folded message that it shows, by which Dice So Nice hides it until its dice land. */
  reply: string | null;
  /** The player who added it to someone else's card. */
  by?: string;
  title?: Text;
  subtitle?: Text;
  img?: string;
  rule?: string;
  verdict?: Verdict;
  lines: Line[];
  rolls: RollView[];
  buttons: ButtonView[];
}

function offered(message: Message, buttons: readonly Button[]): ButtonView[] {
  return buttons
    .filter((button) => mayClick(chatLog, button, game.user))
    .map((button) => ({ ...button, message: message.id }));
}

/** A card's own buttons that still work. */
function liveButtons(message: Message): ButtonView[] {
  const post = postOf(message);
  const all = (post?.stored.card.buttons ?? []).map((button, index) => ({ ...button, index }));
  return offered(message, all).filter(({ index = 0 }) => post && !buttonProblem(chatLog, post, index));
}

/** Dice that are only added, perhaps with some dropped, and then plain numbers. */
const PLAIN_SUM = /^[\ddkhl]+(?: \+ [\ddkhl]+| - \d+)*$/;

function calculationOf(roll: Roll, bonus: number): Pick<RollView, "flat" | "calculation"> {
  const { formula, total = 0 } = roll;
  if (PLAIN_SUM.test(formula)) return { flat: total - bonus - diceTotal(roll) };
  return { flat: 0, calculation: formula.slice(0, formula.length - bonusText(bonus).length) };
}

/** What a player may not see of a roll: what an unidentified item added, and anything that would give that away. */
function secretsKept(roll: Roll): Partial<RollView> {
  const { parts = [], totalOnly } = purposeOf(roll);
  if (game.user.isGM) return {};
  if (totalOnly) return { formula: "", dice: [], flat: 0, calculation: undefined, parts: [] };
  if (!parts.some(({ secret }) => secret)) return {};
  const known = withoutSecrets({ total: roll.total ?? 0, parts: [...parts] });
  const dice = roll.formula.slice(0, roll.formula.length - bonusText(totalOf(parts)).length);
  return { ...known, formula: dice + bonusText(totalOf(known.parts)) };
}

function lineFor(line: Line): Line[] {
  if (!isFor(line.only)) return [];
  return [line.sum && !game.user.isGM ? { ...line, sum: withoutSecrets(line.sum) } : line];
}

function rollsOf(message: Message): RollView[] {
  const stored = storedOf(message);
  const acting = actingOn(message);
  const mayRedo = canRedo(message);
  return message.rolls.flatMap((roll, index): RollView[] => {
    const purpose = purposeOf(roll);
    const roller = actorAt(purpose.by ?? acting);
    const isOthers = purpose.by !== undefined && purpose.by !== acting;
    if (!isFor(purpose.only) || (isOthers && roller && !game.user.isGM && isHidden(roller))) return [];
    const buttons = mayRedo ? (message.isAuthor || game.user.isGM ? rollButtons : requestButtons)(message, index) : [];
    return [
      {
        label: purpose.label,
        who: isOthers && roller ? nameOn(stored?.card, roller) : undefined,
        formula: roll.formula,
        dice: roll.dice.flatMap(({ results, faces = 0 }) =>
          results.map(({ result, active }) => ({ face: result, faces, dropped: active === false })),
        ),
        ...calculationOf(roll, totalOf(purpose.parts ?? [])),
        parts: purpose.parts ?? [],
        total: roll.total,
        verdict: roll instanceof VerdictRoll ? roll.verdict : undefined,
        buttons: offered(message, buttons),
        ...secretsKept(roll),
      },
    ];
  });
}

function folded(message: Message, seen: Set<Message>): Message[] {
  return repliesTo(message).filter((reply) => !seen.has(reply) && mayRead(reply) && isFolded(reply));
}

/** Any other reply that claims to replace the card is shown under it, so that no change is made out of sight. */
function replacementsOf(message: Message, seen: Set<Message>): Message[] {
  const post = postOf(message);
  return folded(message, seen).filter(
    (reply) => post && cardOf(reply).fold === "replace" && mayReplace(chatLog, reply.author, post),
  );
}

/** A replacement that has been undone gives way to the card before it. A reroll does not, having undone that one too. */
function hasGivenWay(reply: Message): boolean {
  const post = postOf(reply);
  return post !== undefined && !post.stored.origin.redone && isWithdrawn(chatLog, post);
}

/** A hand-made reply that cannot be drawn is left out, and the card that it follows is not. */
function replySegments(reply: Message, seen: Set<Message>): Segment[] {
  try {
    return segmentsOf(reply, seen);
  } catch (error) {
    console.warn(error);
    return [];
  }
}

function segmentsOf(first: Message, seen: Set<Message>): Segment[] {
  const revisions: Message[] = [];
  let undone: Message[] = [];
  for (let next: Message | undefined = first; next;) {
    revisions.push(next);
    seen.add(next);
    const replacements = replacementsOf(next, seen);
    undone = replacements.filter(hasGivenWay);
    for (const each of undone) seen.add(each);
    next = replacements.find((each) => !undone.includes(each));
  }
  const latest = revisions.at(-1) ?? first;
  const card = cardOf(latest);
  const { author } = latest;
  // A reroll's card stands alone: the rolls and changes before it have been undone.
  const live = revisions.slice(
    Math.max(
      0,
      revisions.findLastIndex((each) => storedOf(each)?.origin.redone),
    ),
  );
  const segment: Segment = {
    ...card,
    reply: isFolded(latest) ? latest.id : null,
    by: author && !author.isGM && author !== rootOf(first).author ? author.name : undefined,
    lines: (card.lines ?? []).flatMap(lineFor),
    rolls: live.flatMap(rollsOf),
    ...changesView(live, undone.at(-1)),
    buttons: liveButtons(latest),
  };
  const under = revisions.flatMap((each) => folded(each, seen)).flatMap((reply) => replySegments(reply, seen));
  return [segment, ...under];
}

/** The actions that the buttons of a card and its replies name. Each says whether its button is still good. */
export function actionsOn(message: Message): string[] {
  const thread = new Set([message]);
  for (const each of thread) for (const reply of repliesTo(each)) thread.add(reply);
  return [...thread].flatMap((each) => storedOf(each)?.card.buttons?.map(({ action }) => action) ?? []);
}

/** A card as this user may see it, with every reply that folds into it. */
export function cardView(message: Message): { segments: Segment[] } {
  const segments = segmentsOf(message, new Set());
  const heading = localize(segments[0]?.title);
  const repeats = (segment: Segment, index: number): boolean => index > 0 && localize(segment.title) === heading;
  return {
    segments: segments.map((segment, index) => (repeats(segment, index) ? { ...segment, title: undefined } : segment)),
  };
}
