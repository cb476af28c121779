import type { Spec } from "../../rules/schema";
import { fieldProblems } from "../../rules/schema/validate";
import { Refusal } from "../../rules/text";

export type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function scalar(spec: Spec, text: string): unknown {
  if (spec.kind === "boolean") return text === "true";
  if (spec.kind !== "number") return text;
  const trimmed = text.trim().replace("−", "-");
  return trimmed === "" ? null : Number(trimmed);
}

function valueOf(spec: Spec, input: Input): unknown {
  if (input.validity?.badInput) return NaN;
  if (input.type !== "checkbox") {
    if (spec.kind !== "list") return scalar(spec, input.value);
    return input.value
      .split(",")
      .filter((word) => word.trim())
      .map((word) => scalar(spec.of, word.trim()));
  }
  if (spec.kind !== "list") return (input as HTMLInputElement).checked;
  const boxes = input.closest("fieldset, form, .housebox")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
  return [...boxes].filter(({ name }) => name === input.name).map(({ value }) => scalar(spec.of, value));
}

function labelOf(input: Input): string {
  return (input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent ?? input.name).trim();
}

/** An input's value as its field wants it, or a refusal that names the input as the user sees it. */
export function readInput(spec: Spec, input: Input): unknown {
  const value = valueOf(spec, input);
  const [problem] = fieldProblems(spec, value, labelOf(input));
  if (problem) throw new Refusal(problem.reason);
  return value;
}
