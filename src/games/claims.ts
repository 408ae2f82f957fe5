import type { Game } from "../engine/game.ts";
import { claims as twentyFourSystem } from "./24-system/claims.ts";
import type { Claim } from "./claim.ts";
import { claims as effort } from "./effort/claims.ts";
import { claims as keepers } from "./keepers/claims.ts";
import { claims as t13 } from "./t13/claims.ts";

const CLAIMS = new Map(Object.entries({ keepers, "24-system": twentyFourSystem, t13, effort }));

/** Kept apart from the registry, so that only the lab carries them. */
export function claimsOf({ id }: Game): readonly Claim[] {
  return CLAIMS.get(id) ?? [];
}
