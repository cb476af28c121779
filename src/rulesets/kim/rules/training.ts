export const INSTRUCTORS = ["none", "ordinary", "qualified"] as const;
export const MATERIALS = ["none", "scarce", "available", "plentiful", "abundant"] as const;
export const USUAL_FEE = 100;

export interface Course {
  newLevel: number;
  daysBought: number;
  materials: (typeof MATERIALS)[number];
  instructor: (typeof INSTRUCTORS)[number];
  /** What the instructor asks for a day. */
  fee: number;
}

export interface Plan {
  trainingDays: number;
  /** Training days gained by one day's work. */
  pace: number;
  calendarDays: number;
  /** Paid at the start. */
  supplies: number;
  dailyFee: number;
  gp: number;
}

const PACE = { none: 0.5, ordinary: 1, qualified: 2 };
const EXTRA_DAYS = { none: 2, scarce: 1, available: 0, plentiful: -1, abundant: -2 };

export function trainingPlan({ newLevel, daysBought, materials, instructor, fee }: Course): Plan {
  const trainingDays = Math.max(1, newLevel - daysBought + EXTRA_DAYS[materials]);
  const pace = PACE[instructor];
  const calendarDays = Math.ceil(trainingDays / pace);
  // One, two and three days cost 200, 500 and 900.
  const supplies = 200 * (newLevel - 1) + 50 * daysBought * (daysBought + 3);
  const dailyFee = instructor === "none" ? 0 : fee;
  return { trainingDays, pace, calendarDays, supplies, dailyFee, gp: supplies + dailyFee * calendarDays };
}

/** Days away in a row lose 1, 3, 6... days of training. */
export function daysLost(daysAway: number): number {
  return (daysAway * (daysAway + 1)) / 2;
}
