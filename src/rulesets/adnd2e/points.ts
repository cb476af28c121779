const PARTS = 60;

export interface Points {
  points: number;
  sixtieths: number;
}

/** One class's share of a level's character points, in sixtieths. */
export function levelShare(perLevel: number, classes: number): number {
  return Math.round((perLevel * PARTS) / classes);
}

export function plusSixtieths({ points, sixtieths }: Points, gained: number): Points {
  const all = points * PARTS + sixtieths + gained;
  return { points: Math.floor(all / PARTS), sixtieths: all % PARTS };
}

/** Sixtieths in lowest terms, such as "2/3", or nothing for none. */
export function fractionText(sixtieths: number): string {
  const common = [30, 20, 15, 12, 10, 6, 5, 4, 3, 2].find((each) => sixtieths % each === 0) ?? 1;
  return sixtieths === 0 ? "" : `${sixtieths / common}/${PARTS / common}`;
}

export function pointsText(all: number): string {
  const { points, sixtieths } = plusSixtieths({ points: 0, sixtieths: 0 }, all);
  return `${points > 0 || sixtieths === 0 ? points : ""} ${fractionText(sixtieths)}`.trim();
}
