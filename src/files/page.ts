/** Puts `text` in the place of what stands from `start` to `end`. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Line {
  readonly start: number;
  readonly originalStart: number;
  readonly tabs: number;
}

const TAB = "  ";

/**
 * A user's text as YAML needs it, with plain line feeds and spaces for indentation. Splices are made against
 * that, and carried back to the original in its own line endings and indentation.
 */
export class Page {
  readonly text: string;
  readonly #original: string;
  readonly #lines: Line[] = [];
  readonly #usesTabs: boolean;

  constructor(original: string) {
    this.#original = original;
    // Where some lines start with tabs and others with spaces, nobody can tell what lies under what.
    this.#usesTabs = /^\t/m.test(original) && !/^ [ \t]*[^\s#]/m.test(original);
    let text = "";
    for (const { 1: content = "", 2: ending, index } of original.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
      const tabs = this.#usesTabs ? content.search(/[^\t]|$/) : 0;
      this.#lines.push({ start: text.length, originalStart: index, tabs });
      text += TAB.repeat(tabs) + content.slice(tabs) + (ending ? "\n" : "");
      if (!ending) break;
    }
    // Text pasted from a web page is often spaced with no-break spaces.
    this.text = text.replace(/^[-\u00a0 ]+|:\u00a0/gm, (gap) => gap.replaceAll("\u00a0", " "));
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return this.#lines.findLastIndex(({ start }) => start <= offset) + 1;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  /** The original, with splices that do not overlap. */
  spliced(splices: readonly Splice[]): string {
    const newline = /\r\n?|\n/.exec(this.#original)?.[0] ?? "\n";
    const indented = (gap: string): string => (this.#usesTabs ? gap.replaceAll(TAB, "\t") : gap);
    let [result, copied] = ["", 0];
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
      result += this.#original.slice(copied, this.#originalOffset(start));
      result += text.replace(/\n( *)/g, (_, gap: string) => newline + indented(gap));
      copied = this.#originalOffset(end);
    }
    return result + this.#original.slice(copied);
  }

  #originalOffset(offset: number): number {
    const { start, originalStart, tabs } = this.#lines[this.lineAt(offset) - 1] as Line;
    const column = offset - start;
    return originalStart + column - Math.min(tabs, Math.floor(column / TAB.length));
  }
}
