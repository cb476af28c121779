import type { Module } from "../module";
import { partyData, questState } from "./data";

export const party: Module = { id: "party", actor: partyData, world: questState };
