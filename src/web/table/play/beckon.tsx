import { type ReactNode, type RefObject, useEffect, useState } from "react";
import type { CheckView } from "../../../table/protocol.ts";
import { Button } from "../parts/button.tsx";
import { useTable } from "../table-context.ts";
import { awaitsMe, isGm, mayJoinIn, nameOf } from "../who.ts";

/** A way to a check that wants this device and has been scrolled past. The page never moves by itself. */
export function Beckon({
  check,
  panel,
}: {
  check: CheckView;
  panel: RefObject<HTMLElement | null>;
}): ReactNode {
  const { view } = useTable();
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sightings) => {
        for (const { isIntersecting, boundingClientRect } of sightings)
          setPassed(!isIntersecting && boundingClientRect.top < 0);
      },
      // A sliver at the top is as good as gone.
      { rootMargin: "-15% 0px 0px" },
    );
    if (panel.current) watcher.observe(panel.current);
    return () => watcher.disconnect();
  }, [panel]);
  const awaited = awaitsMe(view, check);
  if (!passed || !(awaited || (!isGm(view) && mayJoinIn(view, check)))) return null;
  return (
    <Button look="beckon" icon="next" onClick={() => panel.current?.scrollIntoView()}>
      {awaited ? "Your move, for" : "You can help"} {nameOf(view, check.character)}
    </Button>
  );
}
