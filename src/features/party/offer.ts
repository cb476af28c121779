import { ROLES } from "./data";
import { SHARES } from "./data";
import { s } from "../../engine/schema";

export const OFFER = {
  leader: s.text(),
  /** A creature's UUID, or the id of a trade. */
  who: s.text(),
  name: s.text(),
  role: s.choice(ROLES, "hireling"),
  /** Empty for the trade's usual wage. */
  wage: s.optionalInt({ min: 0, max: 99_999 }),
  share: s.choice(SHARES),
  modifier: s.int(0, { min: -20, max: 20 }),
};
