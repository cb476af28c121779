import { icon, stableId } from "../../../engine/ids";
import { t, type Text } from "../../../engine/text";
import { TABS, type Panel, type SheetView } from "../../../engine/view";
import { asKnown } from "../../../mechanics/inventory/unidentified";
import { library } from "../../actions/library";
import { render } from "../../display/templates";
import { storedSystem, type AnyActor } from "../../world/creatures";
import { cachedGameState, gameLoaded, gameState, viewOf } from "../../world/game-state";
import { conditionsInPlay, isMirrored } from "../../world/statuses";
import { proseOf, sentencesFor } from "./sheet-parts";

async function panelsFor(view: SheetView): Promise<Panel[]> {
  await gameLoaded();
  return gameState.modules
    .flatMap((module) => module.sheet ?? [])
    .filter(({ only }) => (only ? only === view.actor.type : view.actor.type !== "loot"))
    .filter((panel) => panel.shows?.(view) ?? true)
    .sort((a, b) => a.order - b.order);
}

function draw(panel: Panel, view: SheetView): Promise<string> {
  return Promise.resolve(panel.context(view)).then((context) =>
    render(panel.template, { editable: view.editable, isGM: gameState.isGM, ...context }),
  );
}

function sheetViewOf(actor: AnyActor, editable: boolean): SheetView {
  const source = { system: storedSystem(actor) };
  const shown = gameState.isGM ? viewOf(actor) : asKnown(viewOf(actor), gameState);
  return { actor: shown, source, gameState: cachedGameState(), library, editable };
}

/** The panels in some places of a sheet, as its owner would see them, with no window around them. */
export async function drawPanels(
  actor: AnyActor,
  places: readonly Panel["place"][],
): Promise<{ panel: Panel; html: string }[]> {
  const view = sheetViewOf(actor, true);
  const all = await panelsFor(view);
  const panels = places.flatMap((place) => all.filter((panel) => panel.place === place));
  return Promise.all(panels.map(async (panel) => ({ panel, html: await draw(panel, view) })));
}

/** Wide panels take a row each, and the narrow ones between them flow down two columns. */
async function bandsOf(panels: readonly Panel[], view: SheetView): Promise<{ wide: boolean; html: string }[]> {
  const drawn = await Promise.all(panels.map((panel) => draw(panel, view)));
  const bands: { wide: boolean; html: string }[] = [];
  for (const [index, { wide = false }] of panels.entries()) {
    const last = bands.at(-1);
    if (last && !last.wide && !wide && !panels[index - 1]?.endsBand) last.html += drawn[index];
    else bands.push({ wide, html: drawn[index] ?? "" });
  }
  return bands;
}

function effectsOf(actor: AnyActor): object {
  const conditions = conditionsInPlay().map((condition) => ({ ...condition, on: actor.statuses.has(condition.id) }));
  const isCondition = (effect: ActiveEffect.Implementation): boolean =>
    conditions.some(({ id }) => effect.statuses.has(id));
  const effects = [...actor.allApplicableEffects()]
    .filter((effect) => !isMirrored(effect) && !isCondition(effect))
    .map(({ uuid, name, img, disabled, isSuppressed, parent }) => ({
      uuid,
      name,
      img: img || icon("aura"),
      on: !disabled,
      idle: isSuppressed && !disabled,
      from: parent === actor ? "" : parent?.name,
    }));
  return { conditions, effects };
}

/** A creature's own bonuses and powers in words. A monster's attacks and other items have theirs listed too. */
async function carriersOf({ actor, source }: SheetView): Promise<object[]> {
  const items = actor.type === "monster" && gameState.isGM ? actor.items : [];
  const carried = await Promise.all(
    items.map(async ({ id, name, system }) => ({ id, name, brief: true, sentences: await sentencesFor(system) })),
  );
  return [{ sentences: await sentencesFor(source.system) }, ...carried.filter(({ sentences }) => sentences.length > 0)];
}

/** Everything that an actor's sheet shows. Only the open tab is drawn, so a long inventory costs the others nothing. */
export async function actorContext(actor: AnyActor, wanted: string, editable: boolean): Promise<object> {
  const creature = viewOf(actor);
  const description = (): Promise<object> => proseOf(actor, "description", t("sheet.description"));
  if (actor.limited) return { limited: true, name: creature.name, img: actor.img, prose: [await description()] };

  const view = sheetViewOf(actor, editable);
  const panels = await panelsFor(view);
  const at = (place: string): Panel[] => panels.filter((panel) => panel.place === place);
  const ids = [...TABS.filter((id) => at(id).length > 0), ...(actor.type === "loot" ? [] : ["effects"]), "notes"];
  const open = ids.includes(wanted) ? wanted : (ids[0] ?? "");
  const tabs: { id: string; label: Text; open: boolean }[] = ids.map((id) => ({
    id,
    label: t(`sheet.tab.${id}`),
    open: id === open,
  }));
  const [identity, stats] = await Promise.all(
    ["identity", "stats"].map((place) => Promise.all(at(place).map((panel) => draw(panel, view)))),
  );
  return {
    editable,
    uuid: actor.uuid,
    key: stableId(actor.uuid),
    name: actor.name,
    img: actor.img,
    identity,
    stats,
    tabs,
    open: tabs.find((tab) => tab.open),
    bands: await bandsOf(at(open), view),
    ...(open === "effects" && effectsOf(actor)),
    ...(open === "effects" && { carriers: await carriersOf(view) }),
    ...(open === "notes" && { prose: [await description(), await proseOf(actor, "notes", t("sheet.notes"))] }),
  };
}
