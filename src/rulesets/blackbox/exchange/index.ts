export { attack, strikeHome } from "./attack";
export { hitLocation } from "./landing";
export { acrobatics, defend, roundHouse } from "./turn";
export { strayShot } from "./stray";
