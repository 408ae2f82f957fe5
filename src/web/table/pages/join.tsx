import { type ReactNode, useEffect, useState } from "react";
import { listOf } from "../../../base/words.ts";
import { MAX_NAME_LENGTH } from "../../../engine/fields.ts";
import type { Grant, TableSummary } from "../../../table/protocol.ts";
import { recall, remember } from "../../shared/stored.ts";
import { ask, failedWith } from "../connection/api.ts";
import { dropSeat, heldSeat, sitDown, tableLink } from "../connection/seats.ts";
import { useAnswer } from "../connection/use-answer.ts";
import { Button } from "../parts/button.tsx";
import { Form } from "../parts/form.tsx";
import { DeadEnd, Notice } from "../parts/notice.tsx";
import { attempt } from "../parts/toast.tsx";

/** Whoever scans the code again next week goes back to their seat, if it is still theirs. */
function useReturnToSeat(table: string): boolean {
  const [held, setHeld] = useState(() => heldSeat(table));
  useEffect(() => {
    if (!held) return;
    const goBack = (): void => location.replace(tableLink(table));
    ask(`/tables/${table}`, { key: held.key }).then(goBack, (error) => {
      if (!failedWith(error, "unknown-key", "not-found")) return goBack();
      dropSeat(table, held.key);
      setHeld(undefined);
    });
  }, [table, held]);
  return held !== undefined;
}

export function Join({ table, invite }: { table: string; invite: string }): ReactNode {
  const returning = useReturnToSeat(table);
  const { answer, problem } = useAnswer<TableSummary>(`/tables/${table}/invite`, invite);
  const [name, setName] = useState(recall<string>("name") ?? "");
  if (problem && !returning) return <DeadEnd title="This invite does not open">{problem}</DeadEnd>;
  if (returning || !answer) return <Notice title="Finding the table…" />;
  const join = async (): Promise<void> => {
    remember("name", name);
    sitDown(
      await ask<Grant>(`/tables/${table}/seats`, { key: invite, body: { name: name.trim() || undefined } }),
    );
  };
  return (
    <Notice title={answer.name}>
      <p>
        You are invited to play {answer.gameTitle}
        {answer.players.length > 0 && ` with ${listOf(answer.players)}`}.
      </p>
      <Form onSubmit={() => attempt(join)}>
        <label className="field">
          <span className="field-label">Your name, if you like</span>
          <input
            className="input"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="given-name"
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <Button type="submit" look="primary large">
          Take a seat
        </Button>
      </Form>
    </Notice>
  );
}

/** A pass works once, so it waits for a tap: a chat's preview of the link must not use it up. */
export function TakeSeat({ table, pass }: { table: string; pass: string }): ReactNode {
  const redeem = async (): Promise<void> =>
    sitDown(await ask<Grant>(`/tables/${table}/redeem`, { key: pass, body: {} }));
  return (
    <Notice title="Your seat is waiting">
      <p>
        This link brings a seat, with its characters, to this device.
        {heldSeat(table) && " It takes the place of the seat that this device holds at that table."}
      </p>
      <Form onSubmit={() => attempt(redeem)}>
        <Button type="submit" look="primary large">
          Play on this device
        </Button>
      </Form>
    </Notice>
  );
}
