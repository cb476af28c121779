import type { Module } from "../../rules/module";
import { tempoData, tempoSettings, tempoWorld } from "./data";

export const tempo: Module = { id: "tempo", actor: tempoData, settings: tempoSettings, world: tempoWorld };
