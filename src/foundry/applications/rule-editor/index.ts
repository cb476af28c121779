import { ITEM_CORES } from "../../../engine/creature";
import { stableId } from "../../../engine/ids";
import { s } from "../../../engine/schema";
import { controlsOf } from "../../../engine/schema/form";
import { refuse, t } from "../../../engine/text";
import type { HouseRule } from "../../../features/own-rules/sources";
import { allRulesets } from "../../../features/registry";
import { bonusSteps } from "../../../features/rule-editor/bonus-form";
import { adder, inputsOf, type Command } from "../../../features/rule-editor/form";
import { powerSteps } from "../../../features/rule-editor/power-form";
import { formulaOptions } from "../../../features/rule-editor/predicate-form";
import { ruleProblems } from "../../../mechanics/rule-problems";
import { sentencesOf } from "../../../mechanics/sentences";
import { withErrorNotice } from "../../display/notices";
import { storedSystem, type AnyActor, type AnyItem } from "../../world/creatures";
import { vocabularyLoaded } from "../../world/game-state";
import { isWorldRule } from "../../world/house-rules";
import { closest } from "../controls";
import { openTrial } from "../house-rules/trial";
import { showWindow, type BoundWindow } from "../module-window";
import { vocabulary } from "../sheets/rule-sentences";
import { proseOf } from "../sheets/sheet-parts";
import { bindEditor } from "./bind";
import { EditorSession } from "./session";
import { stepsView } from "./view";

const ABOUT = "about";

async function aboutView(item: AnyItem): Promise<object> {
  const system = storedSystem<HouseRule["system"]>(item);
  const { enabled, appliesTo } = ITEM_CORES.houseRule;
  const games = s.list(s.pick(allRulesets().map(({ id }) => ({ value: id, label: t(`${id}.name`) }))), [], {
    label: t("editor.games"),
    hint: t("editor.gamesHint"),
  });
  return {
    name: item.name,
    uuid: item.uuid,
    editable: true,
    controls: controlsOf({ enabled, appliesTo, games }, system, "system.", "item"),
    prose: [{ ...(await proseOf(item, "description", t("editor.ruleText"))), key: stableId(item.uuid, ABOUT) }],
  };
}

async function entryView(session: EditorSession, entry: string): Promise<object | undefined> {
  const { rules, revealed, refused, document, root } = session;
  const [list, index] = entry.split(".");
  const bonus = list === "bonuses" ? rules.bonuses[Number(index)] : undefined;
  const power = list === "powers" ? rules.powers[Number(index)] : undefined;
  const context = { vocabulary: vocabulary(), rules, revealed };
  const steps = bonus ? bonusSteps(context, bonus, entry) : power && powerSteps(context, power, entry);
  if (!steps) return undefined;
  const key = `hb-${stableId(document.uuid, root)}`;
  const problems = ruleProblems(context.vocabulary, rules);
  const tools: Command[] = [
    ...(index === "0" ? [] : [{ label: t("editor.raise"), verb: "raise", path: entry } as const]),
    { label: t("ownRules.duplicate"), verb: "copy", path: entry },
    { label: t("sheet.delete"), verb: "remove", path: entry },
  ];
  return {
    id: `${key}-${entry}`,
    name: inputsOf({ name: (bonus ?? power)?.name }, entry)("text", "name", { placeholder: document.name }),
    tools,
    steps: await stepsView(steps, { key, problems, refused, numbers: formulaOptions(context) }),
  };
}

async function editorContext(session: EditorSession, wanted: string): Promise<object> {
  const { document, root } = session;
  const isRule = document instanceof Item && document.type === "houseRule";
  const sentences = sentencesOf(vocabulary(), session.rules);
  const entries = [...(isRule ? [ABOUT] : []), ...sentences.map(({ entry }) => entry)];
  const open = entries.includes(wanted) ? wanted : (entries[0] ?? "");
  return {
    lists: (root === "rules" ? ["bonuses", "powers"] : ["bonuses"]).map((list) => ({
      title: t(`editor.list.${list}`),
      hint: t(`editor.listHint.${list}`),
      add: adder(list, list),
      entries: sentences
        .filter(({ entry }) => entry.startsWith(list))
        .map((each) => ({ ...each, isOpen: each.entry === open })),
    })),
    isRule,
    mayTry: document instanceof Item && isWorldRule(document),
    uuid: document.uuid,
    about: isRule && open === ABOUT && (await aboutView(document)),
    sentence: sentences.find(({ entry }) => entry === open),
    page: await entryView(session, open),
    mayUndo: session.history.length > 0,
  };
}

function editorWindow(session: EditorSession): BoundWindow {
  const { document } = session;
  return {
    get title() {
      return t("editor.title", { name: document.name });
    },
    template: "foundry/applications/rules/editor",
    width: 980,
    height: 700,
    state: { entry: s.text() },
    document,
    context: ({ state }) => editorContext(session, (state as { entry: string }).entry),
    bind(root, window) {
      bindEditor(root, session, (entry) => window.set(entry ? { entry } : {}));
      root.addEventListener("click", (event) => {
        if (closest(event, "[data-try]") && document instanceof Item) void withErrorNotice(() => openTrial(document));
      });
    },
    drawn(root) {
      const input = session.focus && root.querySelector<HTMLElement>(`[data-path^="${session.focus}"]:not(button)`);
      if (!input) return;
      session.focus = "";
      input.focus();
    },
  };
}

/** Whether a document is still in the world, or in its compendium. */
function exists(document: AnyActor | AnyItem): boolean {
  const { parent, id, pack } = document;
  if (parent instanceof Actor) return parent.items.has(id ?? "") && exists(parent);
  if (parent instanceof TokenDocument) return Boolean(parent.parent?.tokens.has(parent.id ?? ""));
  return Boolean(pack) || (document instanceof Actor ? game.actors : game.items).has(id ?? "");
}

/** Opens the one editor of bonuses and powers. `entry` is the one to show, such as "powers.0". */
export async function openRuleEditor(document: AnyActor | AnyItem, { root = "rules", entry = "" } = {}): Promise<void> {
  if (!document.isOwner) refuse("refusal.notOwner", { name: document.name });
  await vocabularyLoaded();
  const view = editorWindow(new EditorSession(document, root));
  const name = `rules.${stableId(document.uuid, root)}`;
  await showWindow(name, view, { state: entry ? { entry } : {} }, () => document.isOwner && exists(document));
}
