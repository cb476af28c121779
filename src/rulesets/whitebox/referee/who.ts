import type { Creature } from "../../../rules/creature";
import { presentMembers } from "../../../rules/modules/party/data";
import { optionsByUuid } from "../../../rules/pick-item";
import type { Option } from "../../../rules/schema";
import type { Table } from "../../../rules/table";
import { refuse } from "../../../rules/text";

export function thosePresent(table: Table): Creature[] {
  const present = presentMembers(table);
  return present.length > 0 ? present : refuse("party.refusal.nobody");
}

export function rosterOptions(table: Table): Option[] {
  return optionsByUuid(thosePresent(table));
}
