/** Reads the source and the templates for the language keys that they ask for, and for words of their own. */
import { readFileSync } from "node:fs";
import ts from "typescript";
import { filesUnder, fromRoot } from "../../../tools/paths.ts";

/** Stands for the `${…}` in a key that is built from a prefix. */
export const HOLE = "*";

function read(folder: string, ending: string): { file: string; text: string }[] {
  return filesUnder(fromRoot(folder), ending).map((name) => ({
    file: `${folder}/${name}`,
    text: readFileSync(fromRoot(folder, name), "utf8"),
  }));
}

function nodesOf(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void nodesOf(child, found));
  return found;
}

export const templates = read("templates", ".hbs");
export const nodes = read("src", ".ts").flatMap(({ file, text }) =>
  nodesOf(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)),
);

/** The strings that an expression may be, with a hole for each part that only the running game knows. */
function spellings(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node))
    return [[node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE)];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(spellings);
  return ts.isBinaryExpression(node) ? [node.left, node.right].flatMap(spellings) : [];
}

/** The strings passed to a function, as its argument at this place. */
export function passedTo(name: string, place = 0): string[] {
  return nodes
    .filter(ts.isCallExpression)
    .filter(({ expression }) => ts.isIdentifier(expression) && expression.text === name)
    .flatMap((call) => (call.arguments[place] ? spellings(call.arguments[place]) : []));
}

function inTemplates(): string[] {
  const calls = templates.flatMap(({ text }) => text.match(/hb-t (["'][^"']+["']|\([^)]+\))/g) ?? []);
  return calls.flatMap((call) => call.match(/(?<=["'])\w+\.[\w.]+(?=["'])/g) ?? []);
}

/** Every string in the source. A key may travel in one before it is translated. */
export const strings = nodes
  .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
  .flatMap(spellings);

/** Keys, without their "HB.", that are certainly asked for. Some have holes. */
export const asked = [
  ...passedTo("t"),
  ...passedTo("refuse"),
  ...inTemplates(),
  ...strings.filter((text) => text.startsWith("HB.")).map((text) => text.slice("HB.".length)),
];

/** Every name in the source: a hole can only be filled with one of these, or with a number. */
export const words = new Set([...nodes.filter(ts.isIdentifier).map(({ text }) => text), ...strings]);
