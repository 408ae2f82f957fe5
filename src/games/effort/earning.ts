import {
  asking,
  blocked,
  type Change,
  choice,
  defineProcedure,
  done,
  type FieldsOf,
  instant,
  type Option,
  pick,
  type Scene,
  text,
  whole,
} from "../../engine/toolkit.ts";
import { type Claim, describeClaim, IMPACTS, MAX_CLAIMS, type Rules, type Sheet } from "./sheet.ts";

type At = Scene<Sheet, Rules>;
type Verdict = "open" | "settled";

const amount = whole("Effort awarded", { min: 1, max: 99, default: 1 });

function claimFields({ sheet }: At, motive?: string): FieldsOf<Claim> {
  const motives = [...sheet.foundations, ...sheet.ambitions];
  const label = "Foundation or Ambition";
  return {
    motive: text(label, { default: motive ?? `a ${label}`, suggestions: motives }),
    impact: pick("Impact", IMPACTS, { default: "risk" }),
    decision: text("Decision", { default: "", help: "What was decided. It earns Effort even if it failed." }),
  };
}

function earn({ sheet, rules }: At, effort: number, claim: Claim): { changes: Change[]; say: string } {
  const gained = Math.min(effort, rules.effortMax - sheet.effort);
  const lost =
    gained < effort ? ` ${effort - gained} is lost: ${rules.effortMax} is the most anyone holds.` : "";
  return {
    changes: [{ field: "effort", by: gained }],
    say: `Earns ${effort} Effort: ${describeClaim(claim)}.${lost}`,
  };
}

/** `filed` takes the claim off the sheet, if it was waiting there. */
function verdicts(at: At, claim: Claim, filed: readonly Change[]): Option<Verdict>[] {
  return [
    {
      id: "grant",
      ...asking<Verdict, { effort: typeof amount }>({ effort: amount }, ({ effort }) => {
        const { changes, say } = earn(at, effort, claim);
        return { state: "settled", changes: [...filed, ...changes], say };
      }),
    },
    { id: "decline", take: () => ({ state: "settled", changes: filed, say: "The GM declines the claim." }) },
  ];
}

const options = {
  grant: { label: "Grant it", by: "gm" },
  decline: { label: "Decline it", by: "gm" },
} as const;

export const claim = defineProcedure<Sheet, Rules, Claim, Verdict>({
  label: "Claim Effort",
  summary: "Ask the GM for Effort, for a decision that acted on a Foundation or an Ambition.",
  setup: (scene) => claimFields(scene, scene.sheet.foundations[0] ?? scene.sheet.ambitions[0]),
  options: { ...options, later: { label: "Decide later", by: "gm", hint: "The claim waits on the sheet." } },
  measures: { effort: "Effort" },
  start: ({ setup }) => ({ state: "open", say: `Claims Effort: ${describeClaim(setup)}.` }),
  step(state, at) {
    if (state === "settled") return done([], { effort: at.sheet.effort });
    const later: Option<Verdict> = {
      id: "later",
      take: () =>
        at.sheet.claims.length < MAX_CLAIMS
          ? {
              state: "settled",
              changes: [{ field: "claims", add: at.setup }],
              say: "The GM will decide later.",
            }
          : blocked(`${MAX_CLAIMS} claims are waiting already`),
    };
    return choice("Did the decision have real impact?", [...verdicts(at, at.setup, []), later]);
  },
});

/** The claim is held in the state, since its place in the list moves as others are settled. */
export const settleClaim = defineProcedure<Sheet, Rules, { claim: string }, Claim | Verdict>({
  label: "Settle a claim",
  summary: "Grant or decline a claim that was left for later.",
  by: "gm",
  setup({ sheet }) {
    const waiting = Object.fromEntries(sheet.claims.map((claim, index) => [index + 1, describeClaim(claim)]));
    return { claim: pick("Claim", waiting, { default: "1" }) };
  },
  options,
  measures: { effort: "Effort" },
  start({ sheet, setup }) {
    const claim = sheet.claims[Number(setup.claim) - 1];
    return claim
      ? { state: claim, say: `Takes up the claim: ${describeClaim(claim)}.` }
      : blocked(`${sheet.name} has no claim waiting`);
  },
  step(state, at) {
    const waiting =
      typeof state === "object" &&
      at.sheet.claims.some((claim) => describeClaim(claim) === describeClaim(state));
    if (!waiting) return done([], { effort: at.sheet.effort });
    return choice(
      `Grant ${describeClaim(state)}?`,
      verdicts(at, state, [{ field: "claims", remove: state }]),
    );
  },
});

export const award = instant<Sheet, Rules, Claim & { amount: number }>({
  label: "Award Effort",
  summary: "Give Effort for a decision, unasked.",
  by: "gm",
  // It may go to several at once, so it presumes no one's motive.
  setup: (scene) => ({ amount, ...claimFields(scene, "") }),
  apply: (at) => earn(at, at.setup.amount, at.setup),
});
