import { strictOptions } from "../../core/strict.ts";
import { button, closest, el } from "../dom.ts";
import { host, localize } from "../host.ts";

type Test = boolean | ((target: HTMLElement) => boolean);

/** v13 reads `name`, `condition` and `callback`; v14 prefers `label`, `visible` and `onClick`. */
export interface MenuEntry {
  name?: string;
  label?: string;
  icon?: string;
  condition?: Test;
  visible?: Test;
  callback?: (target: HTMLElement) => unknown;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export function closeMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

function menuItem(entry: MenuEntry, target: HTMLElement): HTMLElement[] {
  const { label = entry.name, visible = entry.condition, onClick } = host.game.release.generation >= 14 ? entry : {};
  if (label === undefined) throw new Error("A context menu entry needs a name on Foundry v13.");
  if (visible === false || (typeof visible === "function" && !visible(target))) return [];
  const item = button(localize(label), /fa-[\w -]+/.exec(entry.icon ?? "")?.[0] ?? "fa-fw", (event) => {
    closeMenu();
    return onClick ? onClick(event, target) : entry.callback?.(target);
  });
  item.role = "menuitem";
  return [item];
}

export function openMenu(target: HTMLElement, entries: MenuEntry[]): void {
  closeMenu();
  const items = entries.flatMap((entry) => menuItem(entry, target));
  if (items.length === 0) return;
  const menu = el("div", { id: "context-menu", role: "menu" }, ...items);
  document.body.append(menu);
  const { left, bottom } = target.getBoundingClientRect();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth - 4)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight - 4)}px`;
  items[0]?.focus();
  document.addEventListener("click", closeMenu, { once: true });
}

export class ContextMenu {
  static readonly implementation = ContextMenu;

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    options: { jQuery?: boolean; eventName?: string; fixed?: boolean } = {},
  ) {
    strictOptions("ContextMenu", options, ["jQuery", "eventName", "fixed"]);
    if (options.jQuery !== false) throw new Error("The practice table has no jQuery: pass { jQuery: false }.");
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      openMenu(target, this.menuItems);
    });
  }
}
