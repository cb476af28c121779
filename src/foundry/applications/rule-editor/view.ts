/** Turns the editor's form into what its template draws. */
import { patternFor } from "../../display/i18n";
import { hasKeyword } from "../../../engine/keywords";
import type { Problem } from "../../../engine/schema/validate";
import { t } from "../../../engine/text";
import { wordsIn } from "../../../features/rule-editor/edits";
import type { GroupedOption, Input, Row, Step } from "../../../features/rule-editor/form";
import { wordLabel } from "../../../mechanics/sentences/vocabulary";
import { library } from "../../actions/library";
import { localize } from "../../display/i18n";
import type { Refused } from "../controls";

export interface Drawing {
  /** Starts every id, since two editors may be open. */
  key: string;
  problems: readonly Problem[];
  refused: Refused;
  /** What a formula may be given. */
  numbers: GroupedOption[];
}

async function optionsFor({ options = [], items = [] }: Input): Promise<GroupedOption[]> {
  const named = (await Promise.all(items.map((type) => library.items(type)))).flat();
  const all = [...options, ...named.map(({ name, system }) => ({ value: system.identifier || name, label: name }))];
  // A variant shares its original's identifier, and comes after it.
  return all.filter(({ value }, index) => all.findIndex((each) => each.value === value) === index);
}

function grouped(options: readonly GroupedOption[], chosen?: string): object[] {
  const names = [...new Set(options.map(({ group }) => localize(group)))];
  return names.map((name) => ({
    name,
    options: options
      .filter(({ group }) => localize(group) === name)
      .map((option) => ({ ...option, selected: option.value === chosen })),
  }));
}

async function inputView(input: Input, { key, problems, refused, numbers }: Drawing): Promise<Record<string, unknown>> {
  const { as, path } = input;
  const typed = refused.get(path);
  const options = await optionsFor(input);
  const value = String(input.value ?? "");
  const words = as === "words" ? wordsIn(input.value) : [];
  const isListed = options.some((option) => option.value === value);
  return {
    ...input,
    id: `${key}-${path}`,
    text: typed?.text ?? (as === "words" ? "" : value),
    problem: typed?.reason ?? problems.find((each) => each.path === path)?.reason,
    ...(as === "select" && { groups: grouped(isListed ? options : [{ value, label: value }, ...options], value) }),
    ...(as === "formula" && { numbers: grouped(numbers) }),
    ...(as === "words" && {
      chips: words.map((word) => ({ word, label: wordLabel(options, word) })),
      placeholder: words.length > 0 ? t("editor.another") : (input.placeholder ?? t("editor.pickOrType")),
    }),
    suggestions: as === "select" ? [] : options.filter((option) => !hasKeyword(words, option.value)),
  };
}

/** A row's phrase says in what order its words and inputs come, so that a translation can change that. */
async function rowView({ phrase, inputs = {}, ...row }: Row, drawing: Drawing): Promise<object> {
  const template = phrase ? patternFor(phrase) : "";
  const pieces = await Promise.all(
    template.split(/\{(\w+)\}/).map(async (piece, index) => {
      const input = index % 2 === 1 ? inputs[piece] : undefined;
      if (input) return inputView(input, drawing);
      return { words: (index % 2 === 1 ? localize(phrase?.data?.[piece]) : piece).trim(), problem: undefined };
    }),
  );
  return {
    ...row,
    pieces: pieces.filter((piece) => !("words" in piece) || piece.words),
    faulty: pieces.filter(({ problem }) => problem),
  };
}

export function stepsView(steps: readonly Step[], drawing: Drawing): Promise<object[]> {
  return Promise.all(
    steps.map(async ({ title, rows }) => ({
      title,
      isBlank: rows.every(({ phrase }) => !phrase),
      rows: await Promise.all(
        rows.filter(({ phrase, adders }) => phrase ?? adders?.length).map((row) => rowView(row, drawing)),
      ),
    })),
  );
}
