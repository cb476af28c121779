import { isUnidentified, ITEM_CORES, type Item as RuleItem, type ItemType } from "../../../engine/creature";
import { isUnused } from "../../../engine/game-state";
import { stableId } from "../../../engine/ids";
import { countsIn } from "../../../engine/in-play";
import { completeField, same, specAt } from "../../../engine/schema";
import { controlsOf, sectionControls, type Control } from "../../../engine/schema/form";
import { t } from "../../../engine/text";
import { modulesInPlay } from "../../../features/modules-in-play";
import { allRulesets } from "../../../features/registry";
import { BONUSES } from "../../../mechanics/bonuses/bonus";
import { goodsData } from "../../../mechanics/inventory/data";
import { rulesData } from "../../../mechanics/rules-data";
import { shapeOf } from "../../../rulesets/document-types";
import { itemView, storedSystem, type AnyItem } from "../../world/creatures";
import { gameState } from "../../world/game-state";
import type { Refused } from "../controls";
import { proseOf, sentencesFor } from "./sheet-parts";

const FEW_FIGURES = 6;

type System = RuleItem["system"];

/** The starts of the paths that mean nothing for this item where it is, and as it is. */
function idlePaths(item: AnyItem, system: System): string[] {
  const tags = "tags" in system ? system.tags : [];
  const isShot = tags.includes("missile") || tags.includes("thrown");
  return [
    ...(item.actor ? [] : ["equipped", "spells.prepared", "spells.spent"]),
    ...(tags.includes("natural") ? ["quantity", "weight", "cost"] : []),
    ...(item.actor?.type === "monster" || tags.includes("natural") ? [] : ["bestiary."]),
    ...(isShot ? [] : ["whitebox.range", "whitebox.rate", "whitebox.ammunition"]),
  ];
}

/** A field that has been given a value is never left out. */
function isIdle(item: AnyItem, system: System, { name }: Control): boolean {
  const path = name.replace("system.", "");
  const spec = specAt(shapeOf(item.type), path);
  const isBlank = spec && same(foundry.utils.getProperty(system, path), completeField(spec));
  return Boolean(isBlank) && idlePaths(item, system).some((start) => path.startsWith(start));
}

/** A list of bonuses inside a form is shown in words, and refused typing stays in its input. */
async function dressed(control: Control, item: AnyItem, system: System, refused: Refused): Promise<Control> {
  const { name, controls, rows } = control;
  const path = name.replace("system.", "");
  if (specAt(shapeOf(item.type), path) === BONUSES) {
    const root = path.slice(0, path.lastIndexOf("."));
    const sentences = await sentencesFor(system, root);
    return { name, label: control.label, as: "rules", value: { root, sentences } };
  }
  const all = (each: Control[]): Promise<Control[]> =>
    Promise.all(each.map((one) => dressed(one, item, system, refused)));
  const typed = refused.get(name);
  if (rows) return { ...control, rows: await Promise.all(rows.map(all)) };
  if (controls) return { ...control, controls: await all(controls) };
  return typed ? { ...control, value: typed.text, problem: typed.reason } : control;
}

/** An item's sheet is generated from the sections of the game in play or, for another game's item, of that game. */
export async function itemContext(item: AnyItem, editable: boolean, wanted: string, refused: Refused): Promise<object> {
  const type = item.type as ItemType;
  const system = storedSystem<System>(item);
  const kind = game.i18n.localize(`TYPES.Item.${type}`);
  if (!gameState.isGM && isUnidentified(itemView(item))) {
    const { description } = goodsData.of({ system }).guise;
    return {
      editable: false,
      name: item.name,
      img: item.img,
      type,
      kind,
      guise: description || t("inventory.unknownText"),
    };
  }
  const other = countsIn(gameState.ruleset, system)
    ? undefined
    : allRulesets().find(({ id }) => system.games.includes(id));
  const modules = other ? modulesInPlay(other, () => true) : gameState.modules;
  const ruleset = other ?? gameState.ruleset;
  const shown = (controls: Control[]): Promise<Control[]> =>
    Promise.all(
      controls
        .filter(
          (control) => !isUnused({ ruleset }, control.name.replace("system.", "")) && !isIdle(item, system, control),
        )
        .map((control) => dressed(control, item, system, refused)),
    );
  const sections = await Promise.all(
    modules.map(async ({ id, rule, items, everyItem }) => {
      const section = items?.[type] ?? (everyItem === rulesData ? undefined : everyItem);
      const controls = await shown(section ? sectionControls(section, { system }) : []);
      // A few figures of the game's own are what a player looks for first.
      const isBrief = id === ruleset.id && controls.length <= FEW_FIGURES && !controls.some((each) => each.controls);
      return { name: t(`${id}.name`), rule, controls, tab: isBrief ? "overview" : "details" };
    }),
  );
  const core = await shown(controlsOf(ITEM_CORES[type], system, "system.", "item"));
  const isIdentifier = ({ name }: Control): boolean => name === "system.identifier";
  const isUsed = ({ name }: Control): boolean =>
    type === "houseRule" || (ruleset.itemFields?.some((key) => name === `system.${key}`) ?? true);
  const { bonuses, powers } = rulesData.of({ system });
  const count = bonuses.length + powers.length;
  const ids = ["overview", ...(editable || count > 0 ? ["rules"] : []), "details"];
  const open = ids.includes(wanted) ? wanted : "overview";
  const tabs = ids.map((id) => ({
    id,
    label: t(`sheet.tab.${id}`),
    open: id === open,
    count: id === "rules" && count,
  }));
  return {
    editable,
    uuid: item.uuid,
    key: stableId(item.uuid),
    name: item._source.name,
    img: item._source.img,
    type,
    kind,
    tabs,
    open: tabs.find((tab) => tab.open),
    ...(open === "overview" && {
      core: core.filter((control) => !isIdentifier(control) && isUsed(control)),
      prose: [await proseOf(item, "description", t("sheet.description"))],
    }),
    ...(open === "rules" && { rules: { sentences: await sentencesFor(system) } }),
    ...(open === "details" && { identifier: core.filter(isIdentifier) }),
    sections: sections.filter(({ controls, tab }) => tab === open && controls.length > 0),
  };
}
