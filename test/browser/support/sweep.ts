/** Clicks every action button that a page shows, without knowing the game. It runs in the page, which is far quicker. */
import type { Page } from "@playwright/test";

export interface Sweep {
  /** The action of each button that was clicked. */
  clicked: string[];
  refusals: string[];
  /** Fault notifications, and text that no reader should see. */
  faults: string[];
}

function install(): void {
  const GARBLED = /\bHB\.\w+|\bundefined\b|\bNaN\b|\[object |\{\w+\}/;
  /** A shop or a spell list repeats one button for every entry. */
  const ROWS_OF_A_LIST = 3;
  const sweep: Sweep = { clicked: [], refusals: [], faults: [] };
  const done = new Set<string>();
  const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  let stirred = 0;
  let doing = "";

  new MutationObserver((records) => {
    stirred += 1;
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof HTMLElement) || !node.matches(".notification")) continue;
      (node.matches(".error") ? sweep.faults : sweep.refusals).push(`${doing}: ${node.textContent}`);
    }
  }).observe(document.body, { childList: true, subtree: true });

  /** Accepts dialogs until the page has stopped changing. An action that outlasts this is still watched for faults. */
  async function settle(): Promise<void> {
    for (let calm = 0, accepted = 0; calm < 3;) {
      const before = stirred;
      await fetch("/table/generation");
      await new Promise((resolve) => setTimeout(resolve, 20));
      const dialog = all(".hb-dialog")[0];
      if (dialog) read(dialog);
      if (dialog) all(`[data-action=${accepted++ < 6 ? "ok" : "cancel"}]`, dialog)[0]?.click();
      calm = dialog || stirred !== before ? 0 : calm + 1;
    }
  }

  function read(element: HTMLElement): void {
    const tips = all("[aria-label], [data-tooltip-text]", element).map(
      (each) => `${each.ariaLabel ?? ""} ${each.dataset.tooltipText ?? ""}`,
    );
    const garbled = GARBLED.exec([element.innerText, ...tips].join(" "));
    if (garbled) sweep.faults.push(`${doing}: ${garbled.input.slice(Math.max(0, garbled.index - 40)).slice(0, 80)}`);
  }

  async function press(button: HTMLElement): Promise<void> {
    const [cards, windows] = [all(".chat-message"), all(".application")];
    const known = new Set(cards.map(({ dataset }) => dataset.messageId));
    doing = button.dataset.hbAct ?? "";
    sweep.clicked.push(doing);
    button.click();
    await settle();
    for (const opened of all(".application").filter((each) => !windows.includes(each))) {
      await pressAll(() => opened, "window", ROWS_OF_A_LIST);
      all("[data-action=close]", opened)[0]?.click();
    }
    const posted = all(".chat-message").map(({ dataset }) => dataset.messageId);
    for (const id of posted.filter((each) => !known.has(each)).reverse()) {
      const card = (): HTMLElement | undefined => all(`.chat-message[data-message-id="${id}"]`)[0];
      await pressAll(card, "card", ROWS_OF_A_LIST);
      // Taking it back tries Undo too, and keeps everyone alive for the next button.
      const undo = all("[data-hb-order]", card() ?? button).findLast((each) => each.innerText.trim() === "Undo");
      undo?.click();
      if (undo) await settle();
    }
  }

  /** Looks afresh after each click, since a click may redraw the place or add buttons to it. */
  async function pressAll(place: () => HTMLElement | undefined, scope: string, mostOfAKind = Infinity): Promise<void> {
    const kindOf = ({ dataset }: HTMLElement): string => `${scope} ${dataset.hbAct}`;
    const keyOf = (button: HTMLElement): string => `${kindOf(button)} ${button.dataset.args}`;
    const isDue = (button: HTMLElement): boolean =>
      !done.has(keyOf(button)) && [...done].filter((key) => key.startsWith(`${kindOf(button)} `)).length < mostOfAKind;
    for (let root = place(); root?.isConnected; root = place()) {
      read(root);
      const buttons = all("[data-hb-act]:not(:disabled, [aria-disabled=true], [data-hb-act='core.target'])", root);
      const next = buttons.find(isDue);
      if (!next) return;
      done.add(keyOf(next));
      await press(next);
    }
  }

  async function sweepOver(selector: string, scope: string): Promise<Sweep> {
    const place = (): HTMLElement | undefined => all(selector)[0];
    const tabs = all(`${selector} [data-hb-tab]`).map(({ dataset }) => dataset.hbTab);
    for (const tab of tabs.length > 0 ? tabs : [""]) {
      all(`${selector} [data-hb-tab="${tab}"]`)[0]?.click();
      await settle();
      await pressAll(place, scope);
    }
    return sweep;
  }

  Object.assign(window, { sweepOver });
}

/** Gives a function that sweeps one part of the page. Within a `scope`, buttons that would do the same are clicked once. */
export async function sweeper(page: Page): Promise<(selector: string, scope: string) => Promise<Sweep>> {
  await page.evaluate(install);
  return (...given) => page.evaluate(([selector, scope]) => window.sweepOver(selector, scope), given);
}
