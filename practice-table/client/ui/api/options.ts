import { strictOptions } from "../../core/strict.ts";
import type { Data } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: keyof HTMLElementTagNameMap;
  contentClasses: string[];
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Options merge along the class chain: objects merge, arrays concatenate, anything else is replaced. */
export function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const prior = into[key];
    if (Array.isArray(value)) into[key] = (Array.isArray(prior) ? prior : []).concat(value);
    else if (isPlain(value)) into[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else into[key] = value;
  }
  return into;
}

/** Subclasses may add top-level options of their own, but core's groups have fixed keys. */
export function checkOptions(name: string, options: Configuration): void {
  strictOptions(`${name}'s window`, options.window, Object.keys(BASE_OPTIONS.window));
  strictOptions(`${name}'s form`, options.form, Object.keys(BASE_OPTIONS.form));
  strictOptions(`${name}'s position`, options.position, ["top", "left", "width", "height", "scale", "zIndex"]);
  const reserved = ["tab", "close", "detach", "toggleControls"].find((action) => action in options.actions);
  if (reserved) throw new Error(`${name} defines the action "${reserved}", which belongs to core.`);
}
