import { useEffect, useState } from "react";
import { ask } from "./api.ts";

/** What the server says to a GET: neither part while it is on its way, or if there is no `path`. */
export function useAnswer<Answer>(
  path: string | undefined,
  key?: string,
): { answer?: Answer; problem?: string } {
  const [state, setState] = useState<{ answer?: Answer; problem?: string }>({});
  useEffect(() => {
    if (path === undefined) return undefined;
    const asking = new AbortController();
    ask<Answer>(path, { key, signal: asking.signal }).then(
      (answer) => setState({ answer }),
      (error: Error) => asking.signal.aborted || setState({ problem: error.message }),
    );
    return () => asking.abort();
  }, [path, key]);
  return state;
}
