import { isClean, readStatBlocks } from "../../../src/statblock/read";
import type { Adapters } from "../runner";

export default {
  "statblock.read": ({ text, game }) => {
    const reading = readStatBlocks(text, game || "whitebox");
    const monster = reading.blocks[0]?.monster;
    return {
      ...monster,
      ...monster?.printed,
      hd: monster && { count: monster.hd.count, bonus: monster.hd.bonus },
      attacks: monster?.attacks.map(({ count, damage }) => ({ count, damage })),
      clean: isClean(reading),
    };
  },
} satisfies Adapters;
