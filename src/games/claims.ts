import type { Game } from "../engine/game.ts";
import type { Claim } from "./claim.ts";

const CLAIMS = new Map<Game, readonly Claim[]>([]);

/** Kept apart from the games, so that only the lab carries them. */
export function claimsOf(game: Game): readonly Claim[] {
  return CLAIMS.get(game) ?? [];
}
