import { closest, el, parseHTML } from "../dom.ts";
import { host } from "../host.ts";
import { cleanHTML } from "./clean-html.ts";

const DELAY_MS = 500;
const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `data-tooltip` is a translation key or else markup; only `data-tooltip-text` is plain text. */
function contentOf({ dataset, ariaLabel }: HTMLElement): Node | string {
  if (dataset.tooltipHtml) return parseHTML(cleanHTML(dataset.tooltipHtml));
  if (dataset.tooltipText) return dataset.tooltipText;
  if (!dataset.tooltip) return ariaLabel ?? "";
  const { i18n } = host.game;
  return i18n.has(dataset.tooltip) ? i18n.localize(dataset.tooltip) : parseHTML(cleanHTML(dataset.tooltip));
}

function place(tooltip: HTMLElement, source: HTMLElement): void {
  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const direction = source.closest<HTMLElement>("[data-tooltip-direction]")?.dataset.tooltipDirection;
  const above = direction === "UP" || box.bottom + height + 8 > innerHeight;
  tooltip.style.left = `${Math.max(4, Math.min(box.left + (box.width - width) / 2, innerWidth - width - 4))}px`;
  tooltip.style.top = `${Math.max(4, above ? box.top - height - 5 : box.bottom + 5)}px`;
}

/** As in core, tooltips follow the pointer only: keyboard focus shows none. */
export function startTooltips(): void {
  const tooltip = el("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  let current: HTMLElement | null = null;
  let timer: number | undefined;
  const point = (source: HTMLElement | null): void => {
    if (source === current) return;
    current = source;
    clearTimeout(timer);
    tooltip.hidePopover();
    if (!source) return;
    timer = window.setTimeout(() => {
      tooltip.replaceChildren(contentOf(source));
      if (!source.isConnected || !tooltip.textContent) return;
      tooltip.className = source.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
      tooltip.showPopover();
      place(tooltip, source);
    }, DELAY_MS);
  };
  document.addEventListener("pointerover", (event) => point(closest(event, SOURCES)));
  document.addEventListener("pointerdown", () => point(null));
}
