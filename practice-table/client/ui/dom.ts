type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. String children are always text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function icon(name: string): HTMLElement {
  return el("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });
}

type OnClick = (event: MouseEvent) => unknown;

function clickable(element: HTMLButtonElement, onClick: OnClick): HTMLButtonElement {
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    onClick(event);
  });
  return element;
}

export function button(label: string, iconName: string, onClick: OnClick): HTMLButtonElement {
  return clickable(el("button", { type: "button" }, icon(iconName), label), onClick);
}

/** A button that shows only an icon; its label is the accessible name and the tooltip. */
export function iconButton(label: string, iconName: string, onClick: OnClick, pressed?: boolean): HTMLButtonElement {
  const attributes = { "aria-label": label, "data-tooltip-text": label, "aria-pressed": pressed?.toString() };
  return clickable(el("button", { type: "button", class: "inline-control", ...attributes }, icon(iconName)), onClick);
}

export function select(attributes: Attributes, choices: [string, string][], chosen?: string): HTMLSelectElement {
  const options = choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  return el("select", attributes, ...options);
}

export function formGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.setAttribute("aria-label", label);
  const fields = el("div", { class: "form-fields" }, input);
  return el("div", { class: "form-group" }, el("label", {}, label), fields, hint && el("p", { class: "hint" }, hint));
}

/** Parses markup that has already been escaped or cleaned. */
export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function draggable<Source extends HTMLElement>(element: Source, data: object): Source {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => setDragData(event, data));
  return element;
}

/** Changes a container's contents, and gives the focus back to the control of the same name. */
export function keepingFocus(container: HTMLElement, change: () => void): void {
  const focused = container.querySelector(":focus");
  change();
  if (!focused?.ariaLabel || focused.isConnected) return;
  container.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused.ariaLabel)}"]`)?.focus();
}

export function redraw(container: HTMLElement, ...children: Child[]): void {
  keepingFocus(container, () => container.replaceChildren(...present(children)));
}
