import { getRows, isCancel, type Prompt, SelectPrompt, TextPrompt } from "@clack/core";
import { Refusal } from "../../base/refusal.ts";
import { Cancelled } from "../command.ts";
import type { Streams, Terminal } from "../terminal.ts";
import { tableRows, uncoloured, wrapped } from "../text/layout.ts";

/** Escape: back to the last menu, where there is one to go back to. */
export class WentBack extends Cancelled {}

export interface Entry<Value> {
  readonly value: Value;
  readonly label: string;
  /** Further columns. The last one may wrap. */
  readonly beside?: readonly string[];
  /** Shown under the menu while the entry is in focus. */
  readonly detail?: string;
  /** Seldom wanted, so drawn faintly. */
  readonly minor?: boolean;
  readonly disabled?: boolean;
}

/** A key that does something other than choose, and what the foot of the menu says of it. */
export interface Shortcut {
  readonly key: string;
  hint(): string;
  press(): void;
}

export interface MenuOptions<Value> {
  readonly initial?: Value;
  readonly shortcut?: Shortcut;
  readonly canGoBack?: boolean;
}

export interface LineOptions<Value> {
  /** What Enter alone means. */
  readonly placeholder?: string;
  readonly help?: string;
  /** A refusal is shown, and the question stands. */
  read(typed: string): Value;
  /** How the answer stays on the screen; by default, as typed. Nothing leaves no trace. */
  echo?(value: Value): string;
}

/** The question, the foot and the marks that show that a menu goes on. */
const MENU_MARGIN = 8;
const ROOM_FOR_ODDS = 44;

/** Puts questions to the person at a terminal. */
export class Asker {
  readonly terminal: Terminal;
  readonly #streams: Streams;

  constructor(terminal: Terminal, streams: Streams) {
    this.terminal = terminal;
    this.#streams = streams;
  }

  async menu<Value>(
    question: string,
    entries: readonly Entry<Value>[],
    { initial, shortcut, canGoBack }: MenuOptions<Value> = {},
  ): Promise<Value> {
    const options = entries.map(({ disabled }, value) => ({ value, disabled }));
    const draw = (state: string, cursor: number): string =>
      state === "submit" || state === "cancel"
        ? this.#answered(question, state === "submit" ? (entries[cursor]?.label.replace(/…$/, "") ?? "") : "")
        : this.#drawMenu(question, entries, cursor, [canGoBack && "Esc back", shortcut?.hint()]);
    const prompt = new SelectPrompt({
      ...this.#streams,
      options,
      initialValue: initial === undefined ? 0 : entries.findIndex(({ value }) => value === initial),
      render(): string {
        return draw(this.state, this.cursor);
      },
    });
    prompt.on("key", (key) => key?.toLowerCase() === shortcut?.key && shortcut?.press());
    return (entries[(await answerTo(prompt)) as number] as Entry<Value>).value;
  }

  async line<Value>(question: string, options: LineOptions<Value>): Promise<Value> {
    const { placeholder = "", help = "", read, echo } = options;
    const { style } = this.terminal;
    const draw = ({ state, userInput, userInputWithCursor, error }: Omit<TextPrompt, "prompt">): string => {
      if (state === "cancel") return this.#answered(question, "");
      if (state === "submit") return this.#answered(question, echo?.(read(userInput)) ?? userInput);
      const typed = userInput ? userInputWithCursor : `█${style.dim(placeholder)}`;
      const note = state === "error" ? style.bad(error) : style.dim(help);
      return `${this.#fitted(style.bold(question))}\n${style.accent("❯")} ${typed}\n${this.#fitted(note, "  ")}`;
    };
    const prompt = new TextPrompt({
      ...this.#streams,
      validate: (typed) => refusalOf(() => read(typed ?? "")),
      render(): string {
        return draw(this);
      },
    });
    return read((await answerTo(prompt)) ?? "");
  }

  #drawMenu(
    question: string,
    entries: readonly Entry<unknown>[],
    cursor: number,
    hints: readonly (string | false | undefined)[],
  ): string {
    const { style, columns } = this.terminal;
    const cells = entries.map(({ label, beside = [], minor, disabled }, index) => {
      if (index === cursor) return [style.accent(`❯ ${style.bold(label)}`), ...beside];
      const row = [`  ${label}`, ...beside];
      return minor || disabled ? row.map((cell) => style.dim(uncoloured(cell))) : row;
    });
    const rows = around(
      cursor,
      tableRows(cells, { width: columns, narrowest: ROOM_FOR_ODDS }),
      getRows(this.#streams.output) - MENU_MARGIN,
    );
    const keys = ["↑↓ move", "Enter choose", ...hints].filter(Boolean).join(" · ");
    const foot = [entries[cursor]?.detail, keys].filter(Boolean).join("\n");
    return [this.#fitted(style.bold(question)), ...rows, "", this.#fitted(style.dim(foot), "  ")].join("\n");
  }

  #answered(question: string, answer: string): string {
    const { style } = this.terminal;
    const asked = /[?:.…]$/.test(question) ? question : `${question}:`;
    return this.#fitted(`${style.dim(asked)} ${style.accent(answer)}`);
  }

  #fitted(text: string, indent = ""): string {
    return wrapped(text, this.terminal.columns, indent);
  }
}

async function answerTo<Value>(prompt: Prompt<Value>): Promise<Value | undefined> {
  let escaped = false;
  prompt.on("key", (_, { name, ctrl }) => {
    escaped = name === "escape";
    // Ctrl-D closes the input, after which no answer could come.
    if (ctrl && name === "d" && !prompt.userInput) prompt.state = "cancel";
  });
  const answer = await prompt.prompt();
  if (isCancel(answer)) throw escaped ? new WentBack() : new Cancelled();
  return answer as Value | undefined;
}

function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** As many rows around the cursor as fit in `height` lines. */
function around(cursor: number, rows: readonly string[], height: number): string[] {
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to <= rows.length && rows.slice(from, to).join("\n").split("\n").length <= height;
  let [from, to] = [cursor, cursor + 1];
  for (let grown = true; grown; ) {
    const below = fits(from, to + 1);
    if (below) to++;
    const above = fits(from - 1, to);
    if (above) from--;
    grown = below || above;
  }
  const above = from > 0 ? [`  ↑ ${from} more`] : [];
  const below = to < rows.length ? [`  ↓ ${rows.length - to} more`] : [];
  return [...above, ...rows.slice(from, to), ...below];
}
