/** The games and modules with their scripts loaded. Without those, a walk over their windows or actions finds none. */
import { loadScripts } from "../../../src/engine/scripts.ts";
import { MODULES, RULESETS } from "../../../src/rulesets/index.ts";

await loadScripts(MODULES);

export { MODULES, RULESETS };
