import type { ReactNode } from "react";
import type { LogItem } from "../../../table/protocol.ts";
import { Tray } from "../../shared/dice.tsx";
import { useTable } from "../table-context.ts";
import { whoIsAwaited } from "../who.ts";

const MOST_DICE = 3;

/** Someone else's check, at a height that never changes, so that nothing moves under a player's thumb. */
export function Ticker({ item, onTap }: { item: LogItem; onTap(): void }): ReactNode {
  const { view } = useTable();
  const check = view.checks[item.id];
  const ending = item.results.map(({ label }) => label).join(", ") || item.lines.at(-1)?.text;
  const dice = item.tray.filter(({ status }) => status === "kept");
  return (
    <div className="ticker">
      <button type="button" onClick={onTap}>
        <strong>{item.title}</strong> <span>{check ? whoIsAwaited(view, check) : ending}</span>
      </button>
      {dice.length > 0 && dice.length <= MOST_DICE && <Tray dice={dice} small />}
    </div>
  );
}
