// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with one
const COLOUR_CODES = /\x1b\[\d+m/g;
const ACCENTS = /[\u0300-\u036f]/g;
const WIDE_LETTERS = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

export function uncoloured(text: string): string {
  return text.replace(COLOUR_CODES, "");
}

/** How many columns text takes. Not Intl.Segmenter, whose first use costs more than a whole roll. */
export function widthOf(text: string): number {
  return uncoloured(text).replace(ACCENTS, "").replace(WIDE_LETTERS, "  ").length;
}

export function widest(texts: readonly string[]): number {
  return texts.flatMap((text) => text.split("\n")).reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

function padded(text: string, width: number, align: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - widthOf(text)));
  return align === "left" ? text + gap : gap + text;
}

/** Holds words together when a line is broken. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

/** Fills lines of `width` with pieces, none of which is split. */
export function flowed(pieces: readonly string[], width: number, gap = " "): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${gap}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

/** Breaks text at spaces into lines of `width`, each behind `indent`. */
export function wrapped(text: string, width: number, indent = ""): string {
  const lines = text.split("\n").flatMap((line) => flowed(line.split(" "), width - indent.length));
  return lines.map((line) => (indent + line).trimEnd()).join("\n");
}

export interface TableOptions {
  /** The indices of the columns that are set flush right. */
  readonly right?: readonly number[];
  /** The last column wraps to fit this. */
  readonly width?: number;
  /** With less room than this, a last column that does not fit goes on lines of its own. */
  readonly narrowest?: number;
  readonly indent?: string;
}

const GAP = "  ";

/** Rows of cells, which may be coloured, in aligned columns. A column that is empty throughout is left out. */
export function table(rows: readonly (readonly string[])[], options: TableOptions = {}): string {
  return tableRows(rows, options).join("\n");
}

/** The same, a row at a time. A row may have several lines. */
export function tableRows(rows: readonly (readonly string[])[], options: TableOptions = {}): string[] {
  const { right = [], width = Number.POSITIVE_INFINITY, narrowest = 28, indent = "" } = options;
  const last = rows.reduce((most, row) => Math.max(most, row.length), 0) - 1;
  const widths = Array.from({ length: last + 1 }, (_, i) => widest(rows.map((row) => row[i] ?? "")));
  const cell = (row: readonly string[], i: number): string =>
    padded(row[i] ?? "", widths[i] ?? 0, right.includes(i) ? "right" : "left");
  const leading = widths.flatMap((taken, i) => (i < last && taken > 0 ? [i] : []));
  return rows.map((row) => {
    const lead = indent + leading.map((i) => cell(row, i) + GAP).join("");
    const room = width - widthOf(lead);
    const text = row[last] ?? "";
    if (room < Math.min(narrowest, widths[last] ?? 0) && !right.includes(last)) {
      const heading = indent + row.slice(0, last).filter(Boolean).join(GAP);
      return text === "" ? heading : `${heading}\n${wrapped(text, width, `${indent}      `)}`;
    }
    if (text === "" || right.includes(last)) return (lead + cell(row, last)).trimEnd();
    return lead + wrapped(text, width, " ".repeat(widthOf(lead))).slice(widthOf(lead));
  });
}

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A bar that fills `share` (0 to 1) of `width` columns. Any share above 0 shows. */
export function bar(share: number, width: number): string {
  const eighths = share > 0 ? Math.max(1, Math.round(Math.min(share, 1) * width * 8)) : 0;
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
