const KEY = "practice-table.theme";

/** "light", "dark", or "" to follow the browser. */
export function chosenTheme(): string {
  return localStorage.getItem(KEY) ?? "";
}

export function applyTheme(choice = chosenTheme()): void {
  localStorage.setItem(KEY, choice);
  const dark = choice ? choice === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

export function startTheme(): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyTheme());
  applyTheme();
}
