/** Hangs copies of views side by side and unrolled, under the same stylesheets, and judges a wallful at a time. */
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { fromRoot } from "../../../tools/paths.ts";
import type { View } from "./album.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SIZE = { width: 1560, height: 1500 };

const STYLE = `
  body { height: auto; overflow: visible; }
  main { display: flex; gap: 10px; }
  .caption { display: block; overflow: hidden; color: #fff; font: 11px sans-serif; white-space: nowrap; }
  [data-view] { position: relative !important; inset: 0 !important; height: auto !important; max-height: none !important; }
  [data-view]:not(.application, .chat-message) { background: var(--background); }
  [data-view] :is(.window-content, .hb-page, .hb-body) { flex: 1 0 auto; }
  li { content-visibility: visible !important; }
  .theme-dark .chat-message { background: var(--background); }
  .message-sender { overflow: hidden; white-space: nowrap; }
  .blank * { -webkit-text-fill-color: transparent !important; text-decoration-color: transparent !important; }`;

/** Runs in the page. Frames every view, packs the frames into columns and those into `walls`, and counts the walls. */
async function pack(views: View[]): Promise<number> {
  const frames = views.map(({ name, html, width, hidden }, index) => {
    const frame = document.body.appendChild(document.createElement("div"));
    frame.style.width = `${width}px`;
    frame.innerHTML = `<span class="caption"></span>${html}`;
    frame.firstChild.textContent = hidden ? `${name} (scrolls ${hidden} px)` : name;
    for (const fold of frame.querySelectorAll("details")) fold.open = true;
    for (const image of frame.querySelectorAll("img")) image.loading = "eager";
    // Copies must not share a radio group or an id.
    for (const key of ["id", "aria-labelledby", "for", "name"])
      for (const each of frame.querySelectorAll(key === "name" ? "[type=radio]" : `[${key}]`))
        each.setAttribute(key, each.getAttribute(key) + index);
    return frame;
  });
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  await document.fonts.ready;

  const columns: { width: number; room: number; element: HTMLElement }[] = [];
  const sized = frames.map((frame) => ({ frame, width: frame.offsetWidth + 10, height: frame.offsetHeight }));
  for (const { frame, width, height } of sized.sort((a, b) => b.width - a.width)) {
    let column = columns.find((each) => each.room >= height && each.width < width * 1.4);
    if (!column) columns.push((column = { width, room: innerHeight, element: document.createElement("div") }));
    column.room -= height;
    column.element.append(frame);
  }
  const walls: { room: number; columns: HTMLElement[] }[] = [];
  for (const { width, element } of columns) {
    let wall = walls.find(({ room }) => room >= width);
    if (!wall) walls.push((wall = { room: innerWidth, columns: [] }));
    wall.room -= width;
    wall.columns.push(element);
  }
  Object.assign(window, { walls });
  return walls.length;
}

/** Runs in the page. Shows one wall, and gives its height. */
function hang(index: number): number {
  const wall = document.querySelector("main");
  wall.replaceChildren(...window.walls[index].columns);
  return wall.offsetHeight;
}

/** Runs in the page. Colours alone change with the theme, so the dark one is checked for contrast only. */
async function audit(theme: string): Promise<string[]> {
  for (const each of document.querySelectorAll("body, .theme-light, .theme-dark"))
    for (const name of ["light", "dark"]) each.classList.toggle(`theme-${name}`, name === theme);
  const ours = [...document.querySelectorAll(".housebox .window-content, .housebox:not(.application)")];
  const say = (what: string, element: Element, more = ""): string =>
    `${what}: ${element.closest("[data-view]").dataset.view}: ${element.outerHTML.replace(/\s+/g, " ").slice(0, 160)} ${more}`;
  // Landmarks are a matter of the whole page, and this one has several copies of each.
  const OFF = { region: { enabled: false }, "landmark-unique": { enabled: false } };
  const only = theme === "light" ? { rules: OFF } : { runOnly: ["color-contrast"] };
  const options = {
    ...only,
    resultTypes: ["violations", "incomplete"],
    preload: false,
    elementRef: true,
    selectors: false,
  };
  const { violations, incomplete } = await axe.run(ours, options);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => say(id, node.element, node.any[0]?.message)),
  );
  const unsure = incomplete.find(({ id }) => id === "color-contrast")?.nodes.map(({ element }) => element) ?? [];
  Object.assign(window, { unsure, say });
  if (theme !== "light") return faults;
  const boxes = ours.flatMap((view) => [
    view,
    ...view.querySelectorAll(".hb-body, .hb-window-body, .hb-panel, .hb-button, .hb-toggle, .hb-tile, .hb-stat"),
  ]);
  const spilling = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
  const broken = [...document.images].filter((image) => !image.naturalWidth && image.closest(".housebox"));
  faults.push(...broken.map((image) => say("no picture", image)));
  const isSqueezed = (box: HTMLElement): boolean =>
    box.offsetWidth < 100 &&
    box.offsetHeight > 90 &&
    box.textContent.trim().length > 20 &&
    !box.querySelector("button");
  const squeezed = ours.flatMap((view) => [...view.querySelectorAll(".hb-grow, .hb-label, p")]).filter(isSqueezed);
  return [...faults, ...spilling.map((box) => say("too wide", box)), ...squeezed.map((box) => say("squeezed", box))];
}

/**
 * Runs in the page. axe-core gives up on text over a gradient, a picture or another box, so that text is held against
 * the pixels behind it, in a picture of the wall with no letters. The worst tenth may be an edge, and is let off.
 */
async function measure(picture: string): Promise<string[]> {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0);
  const linear = (value: number): number => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]: number[]): number =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;

  return window.unsure.flatMap((element: HTMLElement) => {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const { red, green, blue, alpha } = new axe.commons.color.Color().parseString(color);
    const range = new Range();
    const letters = [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.textContent.trim())
      .flatMap((node) => (range.selectNode(node), [...range.getClientRects()]));
    const own = element.getBoundingClientRect();
    const ratios: number[] = [];
    for (const { x, y, width, height } of element.matches("input, select") ? [own] : letters) {
      // A line that was clamped away still has a box.
      if (width < 1 || height < 2 || y + height / 2 > own.bottom) continue;
      const { data } = canvas.getImageData(x, y + height / 4, width, height / 2);
      for (let at = 0; at < data.length; at += 4) {
        const behind = [...data.subarray(at, at + 3)];
        const ink = [red, green, blue].map((value, index) => value * alpha + behind[index] * (1 - alpha));
        ratios.push(Math.max(light(ink) / light(behind), light(behind) / light(ink)));
      }
    }
    const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 10)];
    const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
    return ratio < (isLarge ? 3 : 4.5) ? [window.say("measured contrast", element, ratio.toFixed(2))] : [];
  });
}

/** A page with the stylesheets of this one, and none of its scripts. */
async function wallBeside(page: Page): Promise<Page> {
  const styles = await page.locator("link[rel=stylesheet], style").evaluateAll((all) => all.map((a) => a.outerHTML));
  const wall = await page.context().newPage();
  const body = `<!doctype html><meta charset="utf-8">${styles.join("")}<style>${STYLE}</style><body class="vtt game"><main>`;
  await wall.route("**/wall", (route) => route.fulfill({ contentType: "text/html", body }));
  await wall.emulateMedia({ reducedMotion: "reduce" });
  await wall.goto("/wall");
  await wall.addScriptTag({ path: AXE });
  return wall;
}

/** Everything wrong with these views. With `LOOK` set, it also saves each wall as `build/look/<title>-<n>-<theme>.png`. */
export async function faultsIn(views: View[], page: Page, title: string): Promise<string[]> {
  const wall = await wallBeside(page);
  const faults = views.filter(({ isDialog, hidden }) => isDialog && hidden).map(({ name }) => `too tall: ${name}`);
  await wall.setViewportSize(SIZE);
  const count = await wall.evaluate(pack, views);
  for (let number = 1; number <= count; number++) {
    await wall.setViewportSize({ ...SIZE, height: await wall.evaluate(hang, number - 1) });
    for (const theme of ["light", "dark"]) {
      faults.push(...(await wall.evaluate(audit, theme)));
      if (process.env.LOOK) await wall.screenshot({ path: fromRoot("build/look", `${title}-${number}-${theme}.png`) });
      if (await wall.evaluate(() => window.unsure.length === 0)) continue;
      await wall.evaluate(() => document.body.classList.add("blank"));
      const picture = await wall.screenshot();
      await wall.evaluate(() => document.body.classList.remove("blank"));
      faults.push(...(await wall.evaluate(measure, picture.toString("base64"))));
    }
  }
  await wall.close();
  return [...new Set(faults)];
}
