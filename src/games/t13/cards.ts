import { type Blocked, blocked } from "../../engine/toolkit.ts";

const COURT: Record<string, number> = { j: 11, q: 12, k: 13, a: 14 };
const JOKER = 15;
const TRUMP_BONUS = 2;

const CARD =
  /^(10|[2-9]|j(?:ack)?|q(?:ueen)?|k(?:ing)?|a(?:ce)?)(?:of)?([cdhs♣♦♥♠♧♢♡♤]|clubs|diamonds|hearts|spades)?$/;

/** The Pips of cards as people type them: "QH, 7♠, Joker". Hearts are trumps. */
export function pipsOf(cards: string): number | Blocked {
  const joined = cards
    .toLowerCase()
    .replace(/\ufe0f/g, "")
    .replace(/\s+of\s+/g, "of");
  let pips = 0;
  for (const card of joined.split(/[\s,;]+/).filter(Boolean)) {
    const [, rank, suit = ""] = CARD.exec(card) ?? [];
    if (card === "joker") pips += JOKER;
    else if (rank) pips += (COURT[rank.charAt(0)] ?? Number(rank)) + (/^[h♥♡]/.test(suit) ? TRUMP_BONUS : 0);
    else return blocked(`"${card}" is no card: write cards as in QH, 7S, 10D, Joker`);
  }
  return pips;
}
