import type { Module } from "../../rules/module";
import { elementData, elementSettings, questLog } from "./data";

export const elements: Module = {
  id: "elements",
  actor: questLog,
  items: { element: elementData },
  settings: elementSettings,
};
