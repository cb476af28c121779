import type { Button, Line } from "../../rules/card";
import type { Verdict } from "../../rules/dice";
import { totalOf, type Part } from "../../rules/parts";
import type { Text } from "../../rules/text";
import { diceTotal, VerdictRoll } from "../dice/rolls";
import { purposeOf } from "../dice/tray";
import { localize } from "../display/i18n";
import { actorAt, isHidden, nameOf } from "../world/creatures";
import { isAnswered, mayAnswer, REPLACEMENT } from "./answers";
import { changesView, type ChangesView } from "./changes-view";
import { cardOf, isFolded, isFor, mayRead, repliesTo, rootOf, storedOf, type Message } from "./messages";
import { canRedo, requestButtons, rollButtons } from "./relay";

type ButtonView = Button & { message: string | null };

interface RollView {
  label?: Text;
  who?: string;
  formula: string;
  dice: { face: number; faces: number; dropped: boolean }[];
  /** The formula's own plain numbers, such as the 1 in 1d6+1. */
  flat: number;
  parts: readonly Part[];
  total?: number;
  verdict?: Verdict;
  buttons: ButtonView[];
}

/** One card, or one reply folded under it. */
interface Segment extends ChangesView {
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
    .filter(
      ({ only, actor, once }) =>
        isFor(only) && isFor(actor ? { owners: actor } : "all") && !(once && isAnswered(message, once)),
    )
    .map((button) => ({ ...button, message: message.id }));
}

function rollsOf(message: Message): RollView[] {
  const stored = storedOf(message);
  const acting = stored?.origin.actor ?? stored?.actor;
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
        who: isOthers && roller ? nameOf(roller) : undefined,
        formula: roll.formula,
        dice: roll.dice.flatMap(({ results, faces = 0 }) =>
          results.map(({ result, active }) => ({ face: result, faces, dropped: active === false })),
        ),
        flat: roll.formula.includes("*") ? 0 : (roll.total ?? 0) - totalOf(purpose.parts ?? []) - diceTotal(roll),
        parts: purpose.parts ?? [],
        total: roll.total,
        verdict: roll instanceof VerdictRoll ? roll.verdict : undefined,
        buttons: offered(message, buttons),
      },
    ];
  });
}

function folded(message: Message, seen: Set<Message>): Message[] {
  return repliesTo(message).filter((reply) => !seen.has(reply) && mayRead(reply) && isFolded(reply));
}

/** Any other reply that claims to replace the card is shown under it, so that no change is made out of sight. */
function replacementOf(message: Message, seen: Set<Message>): Message | undefined {
  return folded(message, seen).find(
    (reply) => cardOf(reply).fold === "replace" && mayAnswer(reply.author, message, REPLACEMENT),
  );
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
  for (let next: Message | undefined = first; next; next = replacementOf(next, seen)) {
    revisions.push(next);
    seen.add(next);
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
    by: author && !author.isGM && author !== rootOf(first).author ? author.name : undefined,
    lines: (card.lines ?? []).filter(({ only }) => isFor(only)),
    rolls: live.flatMap(rollsOf),
    ...changesView(live),
    buttons: offered(latest, card.buttons ?? []),
  };
  const under = revisions.flatMap((each) => folded(each, seen)).flatMap((reply) => replySegments(reply, seen));
  return [segment, ...under];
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
