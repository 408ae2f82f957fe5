import type { ReactNode } from "react";
import { same } from "../../../base/data.ts";
import type { Game } from "../../../engine/game.ts";
import type { Claim } from "../../../games/claim.ts";
import { claimsOf } from "../../../games/claims.ts";
import { type GameQuestion, questionFor } from "../question/question.ts";
import type { Ask } from "./use-question.ts";

function Verdict({ verdict }: Pick<Claim, "verdict">): ReactNode {
  return (
    <span className="badge" data-verdict={verdict}>
      {verdict}
    </span>
  );
}

/** What the rule's own page says of it. Each claim opens the question that tests it. */
export function ClaimList({ game, ask }: { game: Game; ask: Ask }): ReactNode {
  const claims = claimsOf(game);
  if (claims.length === 0) return null;
  const open = ({ preset }: Claim): void => {
    ask(questionFor(game, preset), "step");
    scrollTo({ top: 0 });
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <section className="panel stack" id="claims">
      <h2>The rule page’s claims, checked</h2>
      <ul className="plain claims">
        {claims.map((claim) => (
          <li key={claim.says}>
            <button type="button" onClick={() => open(claim)}>
              <span>{claim.says}</span>
              <Verdict verdict={claim.verdict} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The finding, for as long as the question is the one that it rests on. */
export function ClaimNotice({ game, question }: { game: Game; question: GameQuestion }): ReactNode {
  const claim = claimsOf(game).find(({ preset }) => same(questionFor(game, preset), question));
  if (!claim) return null;
  return (
    <section className="panel finding" aria-label="The claim">
      <h2>
        <span className="eyebrow">The rule page’s claim</span> {claim.says}
      </h2>
      <Verdict verdict={claim.verdict} />
      <p>{claim.finding}</p>
    </section>
  );
}
