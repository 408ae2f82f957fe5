import { stringify } from "csv-stringify/sync";
import { headingOf, standing } from "./entries.ts";
import type { Entry } from "./events.ts";
import { type Audience, describeResults, storyOf } from "./story.ts";

const COLUMNS = "time character player procedure setup status dice real-dice pushed result receipt story";

/** The byte-order mark makes spreadsheets read the rest as UTF-8. */
export const CSV_HEADER = `\uFEFF${COLUMNS.replaceAll(" ", ",")}\r\n`;

/** A row for each check among some entries. No cell becomes a formula. */
export function csvRows(entries: readonly Entry[], audience: Audience): string {
  const rows = entries.flatMap((entry) => {
    const [check, story] = [headingOf(entry), storyOf(entry, audience)];
    if (!check || !story) return [];
    const events = standing(entry);
    const throws = events.filter((event) => event.kind === "throw");
    const pushes = events.flatMap((event) =>
      event.kind === "choice" && event.role === "push" ? event.label : [],
    );
    const cells = [
      story.time,
      check.name,
      check.player ?? "",
      check.label,
      story.terms.join("; "),
      story.status,
      throws.map(({ faces }) => `[${faces.join(" ")}]`).join(" "),
      throws.some(({ entered }) => entered) ? "yes" : "no",
      pushes.join("; "),
      describeResults(story.results),
      story.receipt.map(({ text }) => text).join("; "),
      story.text,
    ];
    return [cells];
  });
  // Where lists are split at semicolons, an unquoted one would begin a new cell.
  return stringify(rows, { escape_formulas: true, quoted_string: true, record_delimiter: "windows" });
}
