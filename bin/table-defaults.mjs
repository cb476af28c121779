import { fileURLToPath } from "node:url";

/**
 * @param {string} file
 * @returns {string}
 */
const built = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/** What the practice table serves unless a flag says otherwise, in a clone and in an installed package alike. */
export const tableDefaults = {
  system: built("dist"),
  worlds: built("build/worlds"),
  world: built("build/worlds/whitebox.json"),
};
