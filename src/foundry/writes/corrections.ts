/** What Undo, Half and Apply need. It is loaded when one of them is first clicked. */
export { correctWorldEdits } from "./edit-world";
export { sendCommands } from "./orders";
