import { choice, defineProcedure, done, type Scene, type Step, text } from "../../engine/toolkit.ts";
import { inWords, rollPool } from "./dice.ts";
import { attributes, type Rules, ratingOf, type Sheet } from "./sheet.ts";

type State = "indulging" | "overindulging" | "overindulged" | "relieved";

function viceRoll({ sheet }: Scene<Sheet, Rules>): Step<State> {
  const dice = Math.min(...attributes.map((attribute) => ratingOf(sheet, attribute)));
  return rollPool<State>(dice, "Vice roll", (reading) => {
    const cleared = Math.min(reading.die, sheet.stress);
    const tooMuch = reading.die > sheet.stress;
    const excess = tooMuch ? " That is more than was marked: overindulgence." : "";
    return {
      state: tooMuch ? "overindulging" : "relieved",
      changes: [{ field: "stress", by: -cleared }],
      say: `${inWords(reading, dice)}, which clears ${cleared || "no"} Stress.${excess}`,
    };
  });
}

export const indulgeVice = defineProcedure<Sheet, Rules, { vice: string }, State>({
  label: "Indulge a vice",
  summary: "Roll the lowest attribute, and clear that much Stress.",
  setup: () => ({ vice: text("The vice", { default: "" }) }),
  options: {
    overindulge: { label: "Word the overindulgence", by: "gm", when: "after a roll above the Stress marked" },
  },
  measures: { stress: "Stress", overindulged: "Overindulged" },
  start: ({ setup }) => ({
    state: "indulging",
    say: `Indulges ${setup.vice ? `in ${setup.vice}` : "a vice"}.`,
  }),
  step(state, at) {
    if (state === "indulging") return viceRoll(at);
    if (state !== "overindulging")
      return done([], { stress: at.sheet.stress, overindulged: state === "overindulged" });
    return choice<State>("What comes of the overindulgence?", [
      {
        id: "overindulge",
        notes: { trouble: text("What comes of it", { default: "" }) },
        take: () => ({ state: "overindulged", say: at.notes.trouble }),
      },
    ]);
  },
});
