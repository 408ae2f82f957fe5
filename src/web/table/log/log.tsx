import { Fragment, type ReactNode, useState } from "react";
import type { EntryId, LogItem, LogPage, View } from "../../../table/protocol.ts";
import { Button } from "../parts/button.tsx";
import { attempt } from "../parts/toast.tsx";
import { useTable } from "../table-context.ts";
import { LogEntry } from "./log-entry.tsx";

/** How many entries are drawn at first, and how many more at each tap. */
const BATCH = 25;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

function dayOf(item: LogItem | undefined): string | undefined {
  return item && DAY.format(new Date(item.time));
}

export function Log(): ReactNode {
  // A new connection brings a new latest page, which the pages fetched before may no longer adjoin.
  return <Pages key={useTable().view.olderThan} />;
}

function Pages(): ReactNode {
  const { view, line } = useTable();
  const [older, setOlder] = useState<{ items: View["log"]; before: EntryId | undefined }>({
    items: {},
    before: view.olderThan,
  });
  const [drawn, setDrawn] = useState(BATCH);
  const known = Object.values({ ...older.items, ...view.log }).filter(({ id }) => id >= (older.before ?? 0));
  const items = known.slice(-drawn).reverse();
  const more = async (): Promise<void> => {
    if (known.length < drawn + BATCH && older.before !== undefined) {
      const page = await line.ask<LogPage>(`/log?before=${older.before}`);
      const fetched = Object.fromEntries(page.items.map((item) => [item.id, item]));
      setOlder({
        items: { ...older.items, ...fetched },
        before: page.more ? page.items.at(-1)?.id : undefined,
      });
    }
    setDrawn(drawn + BATCH);
  };
  return (
    <>
      <h2>The story so far</h2>
      <div className="log">
        {items.map((item, index) => (
          <Fragment key={item.id}>
            {dayOf(item) !== dayOf(items[index - 1]) && <p className="eyebrow">{dayOf(item)}</p>}
            <LogEntry item={item} />
          </Fragment>
        ))}
      </div>
      {(known.length > drawn || older.before !== undefined) && (
        <Button onClick={() => attempt(more)}>Show older entries</Button>
      )}
    </>
  );
}
