/** Open windows that show more than one document, and so are drawn again when anything at the table changes. */
export const liveViews = new Set<{ redraw(): void }>();

let waiting = false;
let changes = 0;

/** How often the table has changed. A window hears of no change until it is first drawn, and so compares this. */
export function changeCount(): number {
  return changes;
}

export function refreshViews(): void {
  changes += 1;
  if (waiting || !game.ready) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    for (const view of liveViews) view.redraw();
  }, 40);
}
