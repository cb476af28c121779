import { defineChange } from "../../../engine/change";
import { s } from "../../../engine/schema";
import { refuse, t, type Text } from "../../../engine/text";
import { lineActor } from "./model";

const COUNT = s.int(0, { min: 0, max: 99 });

export function chipsText({ tens, fives }: { tens: number; fives: number }): Text {
  const ten = t("line.tens", { count: tens });
  if (tens === 0) return t("line.five");
  return fives > 0 ? t("line.both", { ten }) : ten;
}

export const spendChips = defineChange({
  type: "line.spend",
  shape: { tens: COUNT, fives: COUNT },
  describe: (chips) => t("line.change.spend", { chips: chipsText(chips) }),
  apply(draft, { tens, fives }) {
    const line = lineActor.of(draft);
    if (line.tens < tens || line.fives < fives) refuse("line.refusal.noChips", { name: draft.creature.name });
    line.tens -= tens;
    line.fives -= fives;
  },
});

export const placeToken = defineChange({
  type: "line.place",
  shape: { on: s.text(), atReach: s.bool() },
  apply(draft, { on, atReach }) {
    const line = lineActor.of(draft);
    Object.assign(line, { on, atReach, flanking: line.flanking && line.on === on });
  },
});

/** Someone else moves the token: off their own card, or onto it by goading. */
export const shiftToken = defineChange({
  type: "line.shift",
  shape: { from: s.text(), to: s.text() },
  anyone: true,
  apply(draft, { from, to }) {
    const line = lineActor.of(draft);
    if (line.on !== from) refuse("line.refusal.tokenMoved", { name: draft.creature.name });
    Object.assign(line, { on: to, atReach: to !== "" && line.atReach, flanking: false });
  },
});

export const caughtFlatFooted = defineChange({
  type: "line.attacked",
  shape: {},
  anyone: true,
  apply(draft) {
    lineActor.of(draft).attacked += 1;
  },
});

export const useOpportunity = defineChange({
  type: "line.opportunity",
  shape: {},
  apply(draft) {
    lineActor.of(draft).opportunities += 1;
  },
});

const MARKS = lineActor.shape;

/** Sets the named marks, and leaves the rest. */
export const mark = defineChange({
  type: "line.mark",
  shape: { ...MARKS, only: s.list(s.choice(Object.keys(MARKS) as (keyof typeof MARKS)[])) },
  apply(draft, values) {
    Object.assign(lineActor.of(draft), Object.fromEntries(values.only.map((key) => [key, values[key]])));
  },
});

type Marks = Partial<ReturnType<typeof lineActor.of>>;

export function marking(creature: { uuid: string }, values: Marks): ReturnType<typeof mark.on> {
  return mark.on(creature, { ...values, only: Object.keys(values) as (keyof Marks)[] });
}

export const LINE_CHANGES = [spendChips, placeToken, shiftToken, caughtFlatFooted, useOpportunity, mark];
