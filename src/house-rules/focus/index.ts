import type { Module } from "../../rules/module";
import { focusData, focusSettings } from "./data";

export const focus: Module = { id: "focus", actor: focusData, settings: focusSettings };
