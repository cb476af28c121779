/** Damage dice, each with what it becomes a size smaller and a size larger. */
const STEPS: Record<string, [string, string]> = {
  "1d2": ["1", "1d3"],
  "1d3": ["1d2", "1d4"],
  "1d4": ["1d3", "1d6"],
  "1d6": ["1d4", "1d8"],
  "1d8": ["1d6", "2d6"],
  "1d10": ["1d8", "2d8"],
  "1d12": ["1d10", "3d6"],
  "2d4": ["1d6", "2d6"],
  "2d6": ["1d10", "3d6"],
  "2d8": ["2d6", "3d8"],
  "2d10": ["2d8", "4d8"],
};

/** A Medium weapon's dice for a wielder some sizes larger or, if negative, smaller. Dice that 3.5 does not list stay as they are. */
export function resized(dice: string, steps: number): string {
  const next = steps !== 0 && Object.hasOwn(STEPS, dice) && STEPS[dice]?.[steps < 0 ? 0 : 1];
  return next ? resized(next, steps - Math.sign(steps)) : dice;
}
