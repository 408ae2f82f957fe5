import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { EntryId } from "../../../table/protocol.ts";
import { Icon } from "../../shared/icon.tsx";
import { recall, remember } from "../../shared/stored.ts";
import { Line, type LineState } from "../connection/line.ts";
import { dropSeat } from "../connection/seats.ts";
import { Announcer } from "../parts/announcer.tsx";
import { DeadEnd, Notice } from "../parts/notice.tsx";
import { attempt } from "../parts/toast.tsx";
import { type Tab, type Table, TableContext } from "../table-context.ts";
import { mayEnterDice } from "../who.ts";
import { useTab } from "./use-tab.ts";

/** Keeps the line to a table open, and gives its view to the page within. */
export function TableProvider(props: { table: string; tableKey: string; children: ReactNode }): ReactNode {
  const [line] = useState(() => new Line(props.table, props.tableKey));
  const state = useSyncExternalStore(line.open, () => line.state);
  const [dialog, show] = useState<ReactNode>();
  const [realDice, setRealDice] = useState(recall("real-dice") === true);
  const [tab, setTab] = useTab(Boolean(dialog), () => show(null));
  const [started, setStarted] = useState<readonly EntryId[]>([]);
  const { view, closed, latest } = state;
  useEffect(() => {
    if (closed) dropSeat(props.table, line.key);
  }, [closed, props.table, line]);

  if (closed) return <DeadEnd title="You have left this table">{closed}</DeadEnd>;
  if (!view) {
    return (
      <Notice title="Finding the table…">
        {state.status === "offline" && <p>The server does not answer. This page will keep trying.</p>}
      </Notice>
    );
  }
  const turnTo = (next: Tab): void => {
    setTab(next);
    scrollTo(0, 0);
    document.querySelector(`[data-column="${next}"]`)?.scrollTo(0, 0);
  };
  const table: Table = {
    view,
    line,
    latest,
    started,
    tab,
    turnTo,
    show,
    showPlay({ entries }) {
      setStarted(entries);
      show(null);
      turnTo("Play");
    },
    send: (command) => attempt(() => line.send(command)),
    realDice: realDice && mayEnterDice(view),
    setRealDice(wanted) {
      remember("real-dice", wanted);
      setRealDice(wanted);
    },
  };
  return (
    <TableContext value={table}>
      <LineStatus {...state} />
      {props.children}
      {dialog}
      <Announcer />
    </TableContext>
  );
}

function LineStatus({ status, resending }: LineState): ReactNode {
  const trouble = status === "offline" ? "Offline. Reconnecting…" : "Still sending…";
  return (
    <div className="line-status" role="status">
      {(status === "offline" || resending) && (
        <p>
          <Icon name="warning" /> {trouble} {resending && "Your move is kept."}
        </p>
      )}
    </div>
  );
}
