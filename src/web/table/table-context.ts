import { createContext, type ReactNode, use } from "react";
import type { Answer, Command, EntryId, View } from "../../table/protocol.ts";
import type { Line } from "./connection/line.ts";

export type Tab = "Play" | "Sheets" | "Log";

export interface Table {
  readonly view: View;
  readonly line: Line;
  /** The check or roll that moved last. */
  readonly latest?: EntryId;
  /** The entries that this device last started: one, or one for each of a group. */
  readonly started: readonly EntryId[];
  /** Which column a phone shows. */
  readonly tab: Tab;
  turnTo(tab: Tab): void;
  /** Closes any dialog, and brings what was just started into view. */
  showPlay(answer: Answer): void;
  /** A refusal is shown to the user, and gives `undefined`. */
  send(command: Command): Promise<Answer | undefined>;
  /** Opens a dialog in place of any other; `null` closes it. */
  show(dialog: ReactNode): void;
  /** This device taps in the faces of its own dice. */
  readonly realDice: boolean;
  setRealDice(wanted: boolean): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("This belongs inside a table's page.");
  return table;
}

/** Sends a command from a dialog, which closes once it is carried out. */
export function useSendAndClose(): (command: Command) => Promise<void> {
  const { send, show } = useTable();
  return async (command) => {
    if (await send(command)) show(null);
  };
}
