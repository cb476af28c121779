export interface TabConfig {
  id: string;
  icon?: string;
  label?: string;
  cssClass?: string;
}

export interface TabsConfig {
  tabs: TabConfig[];
  initial?: string | null;
  labelPrefix?: string;
}

export type Tabs = Record<string, TabConfig & { group: string; active: boolean }>;

export function prepareTabs({ tabs, labelPrefix }: TabsConfig, group: string, current: string | null): Tabs {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix ? `${labelPrefix}.${tab.id}` : undefined);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

/** Switches tab by class alone: nothing is rendered again. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
