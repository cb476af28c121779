export const COINS = ["jp", "pp", "gp", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Coins = Record<Coin, number>;

const COPPERS: Coins = { jp: 10_000, pp: 1000, gp: 100, sp: 10, cp: 1 };

export function worthInGold(coins: Coins): number {
  return COINS.reduce((total, coin) => total + coins[coin] * COPPERS[coin], 0) / COPPERS.gp;
}

/** The purse after gaining gold or, if negative, paying it. Null if it cannot pay. Gold goes first, and change is given. */
export function withGold(coins: Coins, gold: number): Coins | null {
  const left = { ...coins };
  let owed = Math.round(-gold * COPPERS.gp);
  for (const coin of ["gp", "pp", "jp", "sp", "cp"] as const) {
    const paid = Math.min(left[coin], Math.max(0, Math.ceil(owed / COPPERS[coin])));
    left[coin] -= paid;
    owed -= paid * COPPERS[coin];
  }
  if (owed > 0) return null;
  for (const coin of ["gp", "sp", "cp"] as const) {
    const change = Math.floor(-owed / COPPERS[coin]);
    left[coin] += change;
    owed += change * COPPERS[coin];
  }
  return left;
}
