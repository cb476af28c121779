import type { Creature } from "../../../engine/creature";
import type { GameState } from "../../../engine/game-state";
import { liegeOf, termsOf } from "../../../features/party/data";
import { refereeSettings } from "./data";

const SHARES = { half: 0.5, full: 1, nothing: 0, none: 0 };

export function shareOf(member: Creature, gameState: GameState): number {
  const liege = liegeOf(member, gameState);
  if (!liege) return 1;
  const { share, role } = termsOf(liege, member.uuid);
  if (share !== "usual") return SHARES[share];
  return role === "hireling" ? 0 : SHARES[gameState.settings(refereeSettings).henchmanShare];
}
