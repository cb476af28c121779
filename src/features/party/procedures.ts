/** What is loaded when someone first joins the party. */
export { passToHeir } from "./heir";
export { hire, recruit } from "./recruit";
