/** The parts of the host that most actions never call, and that are loaded when one first does. */
export { resumeFight } from "../combat/ending";
export { applyPending } from "../writes/pending";
export { importFight } from "./import-fight";
export { makeLasting } from "./make-lasting";
export { pressAll } from "./press-all";
export { redo } from "./redo";
export { monsters, placeToken, startFight, tokenWidth } from "./start-fight";
