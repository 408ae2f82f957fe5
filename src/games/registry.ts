import { Refusal } from "../base/refusal.ts";
import { loosely, quoted, suggestion } from "../base/words.ts";
import type { Game } from "../engine/game.ts";
import { twentyFourSystem } from "./24-system/index.ts";
import { blades } from "./blades/index.ts";
import { effort } from "./effort/index.ts";
import { keepers } from "./keepers/index.ts";
import { t13 } from "./t13/index.ts";
import { yearZero } from "./year-zero/index.ts";

export const games: readonly Game[] = [keepers, twentyFourSystem, t13, effort, yearZero, blades];

export function findGame(id: string, among: readonly Game[] = games): Game | undefined {
  return among.find((game) => loosely(game.id) === loosely(id));
}

export function gameById(id: string, among: readonly Game[] = games): Game {
  const game = findGame(id, among);
  if (game) return game;
  const ids = among.map((known) => known.id);
  throw new Refusal("bad-input", `There is no game ${quoted(id)}: ${suggestion(id, ids)}`);
}
