import { advise } from "../analysis/best-play/advice.ts";
import { Budget } from "../analysis/budget.ts";
import { outlooksAt } from "../analysis/outlook.ts";
import { Recent } from "../base/recent.ts";
import type { Game } from "../engine/game.ts";
import { importGame } from "../engine/game-file/load.ts";
import { gameById } from "../games/registry.ts";
import type { Advice } from "../table/protocol.ts";
import type { Question } from "./counter.ts";
import { answerWith } from "./thread.ts";

const loaded = new Recent<string, Promise<Game>>(16);

// Answers are JSON, which the main thread passes on without reading.
answerWith(async ({ game: wanted, position, aim, units }: Question): Promise<string> => {
  const game =
    typeof wanted === "string"
      ? gameById(wanted)
      : await loaded.obtain(wanted.text, () => importGame(wanted));
  if (!aim) return JSON.stringify(outlooksAt(game, position, new Budget(units, "use fewer dice")));
  const advice = advise(game, position, aim);
  return advice ? JSON.stringify({ ...advice, goal: aim.goal } satisfies Advice) : "";
});
