/** Keeps a copy of each view that shows something new, so that they can all be judged at once. See wall.ts. */
import { expect, type Locator, type Page } from "@playwright/test";

export const LONG = "Aldegunde Hildebrandine Featherstonehaugh-Cholmondeley, Warden of the Nine Drowned Marches";

export interface View {
  name: string;
  /** The view inside empty copies of its ancestors, on which styles depend. */
  html: string;
  width: number;
  /** How many pixels of it must be scrolled to. */
  hidden: number;
  isDialog: boolean;
  /** Its kinds of element and its wording. A view with no new trait is another one over again. */
  traits: string[];
}

/** Runs in the page, and gives it `keep(name, element, wording, home)`. An element that is not on the page names a `home`. */
function install(long: string): void {
  const seen = new Set<string>();
  const views: View[] = [];
  const kindOf = (element: HTMLElement): string =>
    [element.localName, element.className, element.dataset.state, element.getAttributeNames()].join();

  function traitsOf(view: HTMLElement): string[] {
    const all = [...view.querySelectorAll<HTMLElement>("*")];
    const place = view.matches(".hb-dialog") ? view.querySelector(".window-title").textContent : "";
    const isLong = (each: HTMLElement): boolean => each.childElementCount === 0 && each.textContent.includes(long);
    return all.flatMap((each) => [
      `${kindOf(each.parentElement)} > ${kindOf(each)}`,
      ...(isLong(each) ? [`long ${place} ${each.closest("[class]").className} ${each.dataset.hbAct}`] : []),
      ...(each.matches(".hb-empty, .hb-panel > h2") ? [each.firstChild?.textContent] : []),
      ...(each.matches("[name]") ? [each.getAttribute("name").replace(/\d+/g, "")] : []),
    ]);
  }

  function keep(name: string, view: HTMLElement, wording: string[] = [], home = view.parentElement): void {
    const traits = [...new Set([...traitsOf(view), ...wording])];
    if (traits.every((trait) => seen.has(trait))) return;
    for (const trait of traits) seen.add(trait);
    let copy = view.cloneNode(true) as HTMLElement;
    copy.dataset.view = name;
    for (let outer = home; outer !== document.body; outer = outer.parentElement) {
      const shell = Object.assign(document.createElement(outer.localName), { className: outer.className });
      shell.style.display = "contents";
      shell.append(copy);
      copy = shell;
    }
    const scrollers = [...view.querySelectorAll(".window-content, .hb-body, .hb-window-body")];
    const hidden = Math.max(0, ...scrollers.map((each) => each.scrollHeight - each.clientHeight));
    const isDialog = view.matches(".hb-dialog");
    views.push({ name, html: copy.outerHTML, width: view.offsetWidth || 288, hidden, isDialog, traits });
  }

  Object.assign(window, { keep, views });
}

export async function withAlbum(page: Page): Promise<Page> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(install, LONG);
  return page;
}

/** A redraw may replace the view between finding and copying it, and then it is found again. */
export async function keep(name: string, view: Locator): Promise<void> {
  const copy = (element: Element, name: string): boolean => {
    if (element.isConnected) window.keep(name, element);
    return element.isConnected;
  };
  await expect.poll(() => view.evaluate(copy, name)).toBe(true);
}

/** What these pages have kept, less whatever an earlier one has too. */
export async function viewsOf(...pages: Page[]): Promise<View[]> {
  const seen = new Set<string>();
  const views: View[] = (await Promise.all(pages.map((page) => page.evaluate(() => window.views)))).flat();
  return views.filter(({ traits }) => traits.filter((trait) => !seen.has(trait) && seen.add(trait)).length > 0);
}
