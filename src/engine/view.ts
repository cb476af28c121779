import type { Library } from "./action";
import { type ActionName } from "./action";
import type { ActorSystem, ActorType, Creature } from "./creature";
import type { Tone } from "./dice";
import type { GameState } from "./game-state";
import type { Shape } from "./schema";
import type { Text } from "./text";

export const TABS = ["play", "magic", "gear", "quest", "details"] as const;

export interface SheetView {
  actor: Creature;
  /** Stored values, without Active Effects or rule bonuses. Inputs show these. */
  source: { system: ActorSystem };
  gameState: GameState;
  library: Library;
  editable: boolean;
}

/** A piece of an actor's sheet. A tab shows when some panel is placed on it. */
export interface Panel {
  /** "identity" is the line under the name, and "stats" the row of numbers in the header. */
  place: "identity" | "stats" | (typeof TABS)[number];
  /** Lowest first, among every module's panels in that place. */
  order: number;
  /** Its path under templates/, without ".hbs". */
  template: string;
  /** Takes the tab's full width, not one column. */
  wide?: boolean;
  /** It shares its two columns only with the panels before it, so that it stays near the top. */
  endsBand?: boolean;
  /** A loot actor has only the panels that name it. */
  only?: ActorType;
  shows?(view: SheetView): boolean;
  context(view: SheetView): object | Promise<object>;
}

/** A short way to write the panels whose templates are in one folder. */
export function panelsIn(
  folder: string,
): (name: string, place: Panel["place"], order: number, context: Panel["context"]) => Panel {
  return (name, place, order, context) => ({ template: `${folder}/${name}`, place, order, context });
}

export interface WindowView {
  gameState: GameState;
  library: Library;
  /** The actor that it was opened for. */
  actor: Creature | null;
  /** This user's own values, kept until the window closes. Inputs named "state.<key>" set them. */
  state: object;
}

/** A piece that a module adds to another's window. */
export interface WindowPanel {
  /** In a window that has tabs, the one that it is on. */
  tab?: string;
  order: number;
  template: string;
  shows?(view: WindowView): boolean;
  context(view: WindowView): object | Promise<object>;
}

/** A window of a module's own. It is drawn again whenever an actor, the fight, a target or a setting changes. */
export interface Window {
  title: Text;
  template: string;
  width: number;
  height?: number;
  gmOnly?: boolean;
  state?: Shape;
  /** Drawn in order, and given to the template as lists of finished HTML: `top` for those whose tab is "top", and `panels`. */
  panels?(view: WindowView): WindowPanel[];
  context(view: WindowView): object | Promise<object>;
}

/** A button in the Actors sidebar, the combat tracker, the party sheet or its Clock tab, or a monster's sheet, whose UUID it gets as `who`. */
export interface Tool {
  place: "actors" | "tracker" | "party" | "clock" | "monster";
  label: Text;
  glyph: string;
  action: ActionName;
  args?: object;
  gmOnly?: boolean;
  hint?: Text;
}

/** A small fact beside a creature's name in the tracker and on the party sheet. */
export interface Badge {
  text: Text;
  hint?: Text;
  tone?: Tone;
  glyph?: string;
  /** Shown only to those who may see the creature's numbers. */
  secret?: boolean;
  /** It is nothing to act on in a fight, so the tracker leaves it out. */
  routine?: boolean;
}
