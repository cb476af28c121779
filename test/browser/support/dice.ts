import type { Page } from "@playwright/test";

interface Die {
  faces: number;
  randomFace: (this: Die) => number;
}

/** The page's globals, as far as dice go. */
interface Host {
  foundry: { dice: { terms: { DiceTerm: { prototype: Die } } } };
  CONFIG: { Dice: { randomUniform: () => number } };
  scripted?: { faces: number[]; uniforms: number[] };
}

/** Well-spread numbers for `scriptUniform`, for a test that needs the same dice each time but not any dice in particular. */
export const FIXED_RUN = Array.from({ length: 2000 }, (_, index) => ((index + 1) * 0.618034) % 1);

/** Replaces what the page will roll next. Once a list runs out, its rolls are random again. */
export async function scriptDice(page: Page, next: { faces?: number[]; uniforms?: number[] }): Promise<void> {
  await page.evaluate((lists) => {
    const host = globalThis as unknown as Host;
    if (!host.scripted) {
      const scripted = (host.scripted = { faces: [] as number[], uniforms: [] as number[] });
      const { prototype } = host.foundry.dice.terms.DiceTerm;
      const { randomFace } = prototype;
      const { randomUniform } = host.CONFIG.Dice;
      prototype.randomFace = function () {
        const face = scripted.faces.shift();
        if (face === undefined) return randomFace.call(this);
        if (face < 1 || face > this.faces) console.error(`The dice script has a ${face} for a d${this.faces}.`);
        return face;
      };
      host.CONFIG.Dice.randomUniform = () => scripted.uniforms.shift() ?? randomUniform();
    }
    Object.assign(host.scripted, lists);
  }, next);
}

export function facesLeft(page: Page): Promise<number[]> {
  return page.evaluate(() => (globalThis as unknown as Host).scripted?.faces ?? []);
}
