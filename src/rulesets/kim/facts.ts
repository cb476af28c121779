import { namedStats } from "../../mechanics/bonuses/stats";
import { numberFact, type Fact } from "../../mechanics/facts/facts";
import { baseOf } from "./stats";

export const stats = namedStats({ skill: {}, dc: {}, initiative: {}, speed: {}, stability: {} });

export const facts: Record<string, Fact> = Object.fromEntries(
  (["bab", "bmb", "bsb"] as const).map((base) => [base, numberFact((creature) => baseOf(creature, base).total)]),
);
