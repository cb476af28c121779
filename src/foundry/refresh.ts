/** Open windows that show more than one document, and so are drawn again when anything at the table changes. */
export const liveViews = new Set<{ redraw(): void }>();

let waiting = false;

export function refreshViews(): void {
  if (waiting || !game.ready) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    for (const view of liveViews) view.redraw();
  }, 40);
}
