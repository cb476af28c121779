import { stableId } from "../../../engine/ids";
import { refuse, type Text } from "../../../engine/text";
import type { Sentence } from "../../../mechanics/sentences";
import { save, storedSystem, type AnyActor, type AnyItem } from "../../world/creatures";
import { vocabularyLoaded } from "../../world/game-state";

export interface Prose {
  label: Text;
  name: string;
  key: string;
  value: string;
  html: string;
  /** Changes when the text does, so that a redraw knows when to replace the editor. */
  stamp: string;
}

/** One of a document's rich-text fields, cleaned and with its links and buttons made. */
export async function proseOf(document: AnyActor | AnyItem, key: "description" | "notes", label: Text): Promise<Prose> {
  const value = storedSystem(document)[key];
  const { implementation } = foundry.applications.ux.TextEditor;
  const html = await implementation.enrichHTML(foundry.utils.cleanHTML(value), {
    secrets: document.isOwner,
    relativeTo: document,
  });
  return { label, name: `system.${key}`, value, html, key: stableId(document.uuid, key), stamp: stableId(value) };
}

/** Bonuses and powers in words. The code that words them is loaded when a sheet first shows any. */
export async function sentencesFor(system: object, root?: string): Promise<Sentence[]> {
  const [{ sentencesAt }] = await Promise.all([import("./rule-sentences"), vocabularyLoaded()]);
  return sentencesAt(system, root);
}

export async function pickImage(document: AnyActor | AnyItem): Promise<void> {
  // Core's picker would do nothing, and not say why.
  if (!game.user.can("FILES_BROWSE")) refuse("refusal.cannotBrowse");
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void save(document, { img }),
  });
  await picker.browse();
}
