import type { Creature } from "../../../rules/creature";
import { isPresent, roster } from "../../../rules/party/data";
import type { Option } from "../../../rules/schema";
import type { Table } from "../../../rules/table";
import { refuse } from "../../../rules/text";

export function thosePresent(table: Table): Creature[] {
  const present = roster(table).filter(isPresent);
  return present.length > 0 ? present : refuse("party.refusal.nobody");
}

export function rosterOptions(table: Table): Option[] {
  return thosePresent(table).map(({ uuid, name }) => ({ value: uuid, label: name }));
}
