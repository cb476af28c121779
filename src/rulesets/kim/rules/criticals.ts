export const UNSKILLED = -4;

/** Every critical doubles, so a higher multiplier becomes a wider threat range of the same average damage. */
export function convertedThreat(from: number, multiplier: number): number {
  return Math.max(2, 21 - (21 - from) * (multiplier - 1));
}

/** Without proficiency a confirmation is at −4, which Intelligence can cancel but not turn into a bonus. */
export function unskilledConfirmation(intModifier: number): number {
  return Math.min(0, UNSKILLED + intModifier);
}

export function flareDiceLeft(dice: number, reduction: number): number {
  return Math.max(0, dice - reduction);
}
