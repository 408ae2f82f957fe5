import { useEffect, useState } from "react";
import { Asker } from "../asker.ts";
import type { GameFile } from "../game-files.ts";
import type { Question } from "../question/question.ts";
import type { Reply } from "../worker.ts";

const asker = new Asker();

/** The latest reply, with the question that it answers: an earlier one, while a newer is counted. */
export function useReply(
  question: Question,
  files: readonly GameFile[],
): { reply?: Reply; to?: Question; busy: boolean } {
  const [heard, setHeard] = useState<{ reply: Reply; to: Question; under: readonly GameFile[] }>();
  useEffect(() => {
    asker.ask({ question, files, hear: (reply) => setHeard({ reply, to: question, under: files }) });
  }, [question, files]);
  return { ...heard, busy: heard?.to !== question || heard.under !== files };
}
