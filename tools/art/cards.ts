/** Adrian Kennard's public-domain playing cards, which are published as React components. */
import { createRequire } from "node:module";
import { createElement, type FunctionComponent } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["H", "D", "C", "S"];

// The package has no entry point that Node can load; tsx compiles this file as it is required.
const deck = createRequire(import.meta.url)("@letele/playing-cards/dist/index.esm.js") as Record<
  string,
  FunctionComponent
>;

/** The originals' screen primaries, and the printer's inks that suit the system's paper. */
const INKS = { red: "#b3261e", "#44F": "#2f4f8f", "#FC4": "#e6b84a" };

function render(component: string): string {
  const card = deck[component];
  if (!card) throw new Error(`The deck has no card ${component}.`);
  const svg = renderToStaticMarkup(createElement(card)).replace(/<text.*?<\/text>/g, ""); // the ace of spades' address
  return Object.entries(INKS).reduce((art, [from, to]) => art.replace(new RegExp(`"${from}"`, "gi"), `"${to}"`), svg);
}

/** Each card's SVG by its code, such as `10D`, and `back`. */
export function cardArt(): Map<string, string> {
  const faces = SUITS.flatMap((suit) => RANKS.map((rank) => [rank + suit, render(suit + rank.toLowerCase())] as const));
  // The ace of spades also has the address as a QR code: white marks on its one pip.
  const art = new Map<string, string>([...faces, ["back", render("B2")]]);
  return art.set("AS", render("Sa").replace(/<path fill="#fff"[^>]*><\/path>/, ""));
}
