import { el, icon } from "../dom.ts";
import { startTheme } from "./theme.ts";

interface Seat {
  name: string;
  role: number;
  active?: boolean;
}

const ASSISTANT_ROLE = 3;

export function joinAddress(name: string): string {
  return `/?user=${encodeURIComponent(name)}`;
}

export function showJoin(users: Seat[]): void {
  startTheme();
  const seats = users.map(({ name, role, active }) => {
    const mark = icon(role >= ASSISTANT_ROLE ? "crown" : "user");
    return el("a", { class: "button", href: joinAddress(name) }, mark, name, active && el("small", {}, "at the table"));
  });
  const asked = new URLSearchParams(location.search).get("user");
  const card = el(
    "div",
    { class: "application" },
    el("h1", {}, "Practice table"),
    asked && el("p", { role: "alert" }, `This world has no user called “${asked}”.`),
    el("p", {}, "Choose a seat. To play several at once, open each in its own tab."),
    el("nav", { "aria-label": "Users" }, ...seats),
    el("p", { class: "hint" }, "A small stand-in for trying a game system. It is not Foundry Virtual Tabletop."),
  );
  document.body.replaceChildren(el("main", { id: "join" }, card));
}
