import type { Module } from "../../rules/module";
import { qualityData } from "./data";

export const qualities: Module = { id: "qualities", items: { quality: qualityData } };
