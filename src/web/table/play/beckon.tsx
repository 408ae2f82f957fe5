import { type ReactNode, type RefObject, useEffect, useState } from "react";
import type { CheckView } from "../../../table/protocol.ts";
import { Button } from "../parts/button.tsx";
import { useTable } from "../table-context.ts";
import { awaitsMe, isGm, mayJoinIn, nameOf } from "../who.ts";

/** A way to a check that wants this device and is scrolled out of sight. The page never moves by itself. */
export function Beckon({
  check,
  panel,
}: {
  check: CheckView;
  panel: RefObject<HTMLElement | null>;
}): ReactNode {
  const { view } = useTable();
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sightings) => setInSight(sightings.at(-1)?.isIntersecting ?? true),
      // A sliver at the edge, or behind the tab bar, is not in sight.
      { rootMargin: "-15% 0px" },
    );
    if (panel.current) watcher.observe(panel.current);
    return () => watcher.disconnect();
  }, [panel]);
  const awaited = awaitsMe(view, check);
  if (inSight || !(awaited || (!isGm(view) && mayJoinIn(view, check)))) return null;
  return (
    <Button look="beckon" icon="next" onClick={() => panel.current?.scrollIntoView()}>
      {awaited ? "Your move, for" : "You can help"} {nameOf(view, check.character)}
    </Button>
  );
}
