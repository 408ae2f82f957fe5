import type { Answer, Command, EntryId, LogItem, Message, TableId, View } from "../../../table/protocol.ts";
import { applyUpdate } from "../../../table/views/updates.ts";
import { ask, failedWith, type Request, request } from "./api.ts";

export interface LineState {
  readonly view?: View;
  readonly status: "connecting" | "online" | "offline";
  /** Why this device has lost the table for good. */
  readonly closed?: string;
  /** A command has had no answer, and is being sent again. */
  readonly resending?: boolean;
  /** The check or roll that moved last. */
  readonly latest?: EntryId;
}

/** The server pings every 15 seconds. */
const SILENCE_MS = 35_000;
const ANSWER_MS = 8_000;
/** A browser allows six connections to a host, so a tab in the background gives up its own. */
const HIDDEN_MS = 20_000;

function pauseBefore(attempt: number): number {
  return Math.min(4_000, 250 * 2 ** attempt) * (0.75 + Math.random() / 2);
}

/** Not `randomUUID`, which a page on plain http lacks. */
function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

async function* messagesOf(response: Response): AsyncGenerator<Message> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length));
  }
}

/** One device's line to one table: the view as it stands, and commands that arrive once however often sent. */
export class Line {
  readonly path: string;
  readonly key: string;
  state: LineState = { status: "connecting" };
  #onChange: (() => void) | undefined;
  #stream: AbortController | undefined;
  #timer: number | undefined;
  #hiddenTimer: number | undefined;
  #failures = 0;
  readonly #unanswered = new Map<string, Promise<Answer>>();

  constructor(table: TableId, key: string) {
    this.path = `/tables/${encodeURIComponent(table)}`;
    this.key = key;
  }

  /** Listens until the function that it returns is called. */
  readonly open = (onChange: () => void): (() => void) => {
    const listening = new AbortController();
    const { signal } = listening;
    this.#onChange = onChange;
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    document.addEventListener("visibilitychange", () => this.#visibilityChanged(), { signal });
    void this.#connect();
    return () => {
      listening.abort();
      this.#onChange = undefined;
      clearTimeout(this.#hiddenTimer);
      this.#hangUp();
    };
  };

  ask<Reply>(path: string, options?: Request): Promise<Reply> {
    return ask(this.path + path, { key: this.key, ...options });
  }

  /** The same command again, while the first has no answer, is a double tap and shares that answer. */
  send(command: Command): Promise<Answer> {
    const text = JSON.stringify(command);
    const answer =
      this.#unanswered.get(text) ??
      this.#deliver(command).finally(() => {
        this.#unanswered.delete(text);
        if (this.#unanswered.size === 0) this.#set({ resending: false });
      });
    this.#unanswered.set(text, answer);
    return answer;
  }

  async #deliver(command: Command): Promise<Answer> {
    const body = { id: newCommandId(), command };
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.ask("/commands", { body, signal: AbortSignal.timeout(ANSWER_MS) });
      } catch (error) {
        // A server that answers and cannot save is worth a few tries; then the player should hear why.
        const passing =
          failedWith(error, "unreachable") || (attempt < 4 && failedWith(error, "too-fast", "unavailable"));
        if (!passing || !this.#onChange) throw error;
      }
      this.#set({ resending: true });
      await new Promise((resume) => setTimeout(resume, pauseBefore(attempt)));
    }
  }

  async #connect(): Promise<void> {
    this.#hangUp();
    if (this.state.closed) return;
    const stream = new AbortController();
    this.#stream = stream;
    this.#after(ANSWER_MS, () => this.#retry());
    try {
      const response = await request(`${this.path}/stream`, { key: this.key, signal: stream.signal });
      for await (const message of messagesOf(response)) {
        this.#after(SILENCE_MS, () => this.#retry());
        this.#receive(message);
      }
    } catch (error) {
      if (failedWith(error, "unknown-key", "not-found")) this.#set({ closed: error.message });
    }
    if (!stream.signal.aborted) this.#retry();
  }

  #receive(message: Message): void {
    const { view, latest } = this.state;
    if (message.kind === "closed") this.#set({ closed: message.reason });
    if (message.kind === "view") {
      this.#failures = 0;
      this.#set({ view: message.view, status: "online", latest: lastPlayed(message.view.log) });
    }
    if (message.kind === "update" && view) {
      this.#set({
        view: applyUpdate(view, message.update),
        latest: lastPlayed(message.update.log) ?? latest,
      });
    }
  }

  #retry(): void {
    this.#hangUp();
    this.#set({ status: "offline" });
    this.#after(pauseBefore(this.#failures++), () => this.#connect());
  }

  #visibilityChanged(): void {
    clearTimeout(this.#hiddenTimer);
    // After a sleep, a line that looks open may be long dead.
    if (!document.hidden) void this.#connect();
    else
      this.#hiddenTimer = window.setTimeout(() => {
        this.#hangUp();
        this.#set({ status: "offline" });
      }, HIDDEN_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#stream?.abort();
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(act, delay);
  }

  #set(changed: Partial<LineState>): void {
    this.state = { ...this.state, ...changed };
    this.#onChange?.();
  }
}

/** The check or roll that moved last, which need not be the one that began last. */
export function lastMoved(items: readonly LogItem[]): LogItem | undefined {
  const played = items.filter(({ kind }) => kind === "check" || kind === "roll");
  return played.sort((a, b) => a.moved - b.moved).at(-1);
}

function lastPlayed(log: { readonly [id: string]: LogItem | null } = {}): EntryId | undefined {
  return lastMoved(Object.values(log).filter((item) => item !== null))?.id;
}
