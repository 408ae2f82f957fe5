import { figure } from "../src/base/words.ts";

export interface Row {
  /** What a filter is matched against. */
  readonly name: string;
  measure(): { readonly cells: readonly string[]; readonly holds: boolean };
}

export interface Section {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** The median of each of the figures that some rounds gave. */
export function medians<Key extends string>(rounds: readonly Record<Key, number>[]): Record<Key, number> {
  const keys = Object.keys(rounds[0] ?? {}) as Key[];
  return Object.fromEntries(keys.map((key) => [key, median(rounds.map((round) => round[key]))])) as Record<
    Key,
    number
  >;
}

/** No more digits than a timing deserves. */
export function rounded(value: number): string {
  return value < 10 ? value.toPrecision(2) : figure(Math.round(value));
}

export function millis(value: number): string {
  return `${rounded(value)} ms`;
}

/** Measures the rows one by one and prints them as a Markdown table. Returns how many missed their target. */
export function printSection({ title, columns, rows }: Section): number {
  const print = (cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  print([...columns, "Holds"]);
  print(Array<string>(columns.length + 1).fill("---"));
  let missed = 0;
  for (const row of rows) {
    try {
      const { cells, holds } = row.measure();
      print([row.name, ...cells, holds ? "yes" : "**no**"]);
      if (!holds) missed++;
    } catch (error) {
      print([row.name, `failed: ${(error as Error).message}`]);
      missed++;
    }
  }
  return missed;
}
