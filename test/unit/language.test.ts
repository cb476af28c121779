import ts from "typescript";
import { expect, test } from "vitest";
import stored from "../../lang/en/stored-cards.json";
import { ITEM_CORES } from "../../src/engine/creature";
import { controlsOf, type Control } from "../../src/engine/schema/form";
import { MODULES, RULESETS } from "../../src/rulesets";
import { readLanguage } from "../../tools/build/lang.ts";
import { t } from "../../src/engine/text";
import { ENGLISH, english } from "./support/english";
import { asked, HOLE, nodes, passedTo, strings, templates, words } from "./support/wording.ts";

const keysOf = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, each]) =>
    typeof each === "string" ? [prefix + name] : keysOf(each, `${prefix}${name}.`),
  );
const defined: string[] = keysOf(readLanguage().HB);

const commonKey = (key: string): string => `common.${key.split(".").at(-1)}`;

function matching(pattern: string): string[] {
  const shape = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll(HOLE, "([^.]+)")}$`);
  const isKnown = (word: string): boolean => words.has(word) || /^\d+$/.test(word);
  return defined.filter((key) => shape.exec(key)?.slice(1).every(isKnown));
}

const everyControl = (controls: Control[] = []): Control[] =>
  controls.flatMap((control) => [control, ...everyControl(control.controls)]);
const formsOf = (sections) =>
  sections.flatMap((section) => (section ? everyControl(controlsOf(section.shape, {}, "", section.id)) : []));
const labelsOf = (controls) => controls.flatMap(({ label, options = [] }) => [label, ...options.map((o) => o.label)]);
const keysIn = (texts) => texts.flatMap((text) => text?.key ?? []);

/** Item sheets and the settings window show their sections whole. An actor's sheet picks from its own. */
const wholeForms = formsOf([
  ...MODULES.flatMap(({ settings, items = {} }) => [settings, ...Object.values(items)]),
  ...Object.values(ITEM_CORES).map((shape) => ({ id: "item", shape })),
]);
const allForms = [...wholeForms, ...formsOf(MODULES.flatMap(({ actor, world }) => [actor, world]))];

const switched = RULESETS.flatMap((game) => [game, ...(game.options ?? []).map(({ module }) => module)]);
const needed = [
  ...asked.filter((key) => !key.startsWith(HOLE)),
  ...keysIn(labelsOf(wholeForms)),
  ...switched.flatMap(({ id }) => [`${id}.name`, `${id}.about`]),
  // A refused Undo also names the section that has changed since.
  ...MODULES.filter(({ settings, items, actor }) => settings ?? items ?? actor).map(({ id }) => `${id}.name`),
  ...MODULES.flatMap(({ inline = {} }) => Object.keys(inline).map((word) => `inline.${word}`)),
  ...passedTo("registerMenu").flatMap((menu) => ["title", "open", "about"].map((key) => `${menu}.${key}`)),
];

test("every key that is asked for is in the language file", () => {
  const known = new Set(defined);
  const isMissing = (key: string): boolean =>
    [key, commonKey(key)].every((each) => (each.includes(HOLE) ? matching(each).length === 0 : !known.has(each)));
  expect([...new Set(needed)].filter(isMissing)).toEqual([]);
});

test("every key in the language file is used", () => {
  const looseForms = passedTo("controlsOf", 3).flatMap((id) => [`${id}.field.*`, `${id}.hint.*`, `${id}.choice.*.*`]);
  const used = new Set([
    ...[...new Set([...needed, ...looseForms])].flatMap((key) => (key.includes(HOLE) ? matching(key) : [key])),
    ...keysIn([...labelsOf(allForms), ...allForms.map(({ hint }) => hint)]),
    ...strings,
    // Cards from an earlier release hold these keys, though nothing writes them now.
    ...keysOf(stored.HB),
  ]);
  const isUsed = (key: string): boolean =>
    used.has(key) || (key.startsWith("common.") && words.has(key.slice("common.".length)));
  expect(defined.filter((key) => !isUsed(key))).toEqual([]);
});

test("no key repeats the common wording of its last word, and every plural has its other form", () => {
  const repeats = (key: string): boolean =>
    key !== commonKey(key) && !key.includes(".hint.") && ENGLISH.find(key) === ENGLISH.find(commonKey(key));
  expect(defined.filter(repeats)).toEqual([]);
  const plurals = defined.filter((key) => ENGLISH.find(key).includes("plural,"));
  expect(plurals.length).toBeGreaterThan(40);
  expect(plurals.filter((key) => /[{}#]/.test(english(t(key))) || !ENGLISH.find(key).includes(" other {"))).toEqual([]);
});

test("no template has words of its own", () => {
  const found = templates.flatMap(({ file, text }) => {
    // This partial is a list of attributes, with no tag around it.
    const markup = text.replace(/\{\{#\*inline "marks"\}\}(.*)/, "<i $1>").replace(/\{\{.*?\}\}\}?/gs, " ");
    const spoken = markup.match(/(?<=(?:aria-label|placeholder|title|alt|data-tooltip-text)=")[^"]*/g) ?? [];
    const shown = [markup.replace(/<[^>]*>|&\w+;/g, " "), ...spoken].join(" ");
    return (shown.match(/\p{L}{2,}/gu) ?? []).map((word) => `${file}: ${word}`);
  });
  expect(found).toEqual([]);
});

test("no source file has a sentence or a caption for users", () => {
  const isForDevelopers = (node: ts.Node): boolean =>
    (ts.isNewExpression(node) && /Error$/.test(node.expression.getText())) ||
    (ts.isCallExpression(node) && node.expression.getText().startsWith("console."));
  const isCaption = ({ parent, text }): boolean =>
    ts.isPropertyAssignment(parent) &&
    /^(label|title|subtitle|hint|text|intro|confirm|flavor)$/.test(parent.name.getText()) &&
    /^[A-Z][a-z]+/.test(text);
  const found = nodes
    .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
    .filter((node) => /^[A-Z][a-z]+,? [a-z]+|[a-z]+ [a-z]+ [a-z]+[.!?]/.test(node.text) || isCaption(node))
    .filter((node) => !ts.findAncestor(node, isForDevelopers))
    .map((node) => `${node.getSourceFile().fileName}: ${node.text}`);
  expect(found).toEqual([]);
});
