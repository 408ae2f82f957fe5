import type { CSSProperties, ReactNode } from "react";
import type { Outlook, ResultOdds } from "../../../analysis/outlook.ts";
import { same } from "../../../base/data.ts";
import { percent } from "../../../dice/chance.ts";
import type { Tier } from "../../../engine/game.ts";
import type { Offer } from "../../../engine/offers.ts";
import type { View } from "../../../table/protocol.ts";
import { Icon } from "../../shared/icon.tsx";
import { tierColour } from "../../shared/tiers.ts";
import { useTable } from "../table-context.ts";
import { nameOf } from "../who.ts";
import { riskInWords, whatIsLeft } from "./cards.ts";

/** A table whose game is missing knows of a tier only what its log says. */
export function toneOf({ game }: View, tier: Tier): CSSProperties {
  return { "--tone": tierColour(game.missing ? [tier] : game.tiers, tier.id) } as CSSProperties;
}

export function TierMark({ id, win }: Pick<Tier, "id" | "win">): ReactNode {
  const partial = useTable().view.game.tiers.find((tier) => tier.id === id)?.partial;
  if (partial) return <Icon name="half" />;
  return <Icon name={win ? "check" : "close"} />;
}

function ResultChances({
  result: { name, tiers },
  still,
}: {
  result: ResultOdds;
  still: boolean;
}): ReactNode {
  const { view } = useTable();
  const bestFirst = tiers.toReversed();
  return (
    <div className="chances">
      {tiers.length > 1 && (
        <div className="odds-bar" aria-hidden="true">
          {bestFirst.map(({ id, label, win, chance }) => (
            <span
              key={id}
              data-win={win}
              style={{ ...toneOf(view, { id, label, win }), flexGrow: chance.value }}
            />
          ))}
        </div>
      )}
      <ul className="plain">
        {name && <li className="muted">{name}</li>}
        {bestFirst.map(({ id, label, win, chance }) => (
          <li key={id} style={toneOf(view, { id, label, win })}>
            <TierMark id={id} win={win} />
            {tiers.length > 1 ? (
              <>
                <b>{percent(chance)}</b> {label}
              </>
            ) : (
              <b>{still ? `Still ${label}` : label}</b>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ConsequencesProps {
  offer: Offer;
  roller: string;
  outlook: Outlook | undefined;
  /** The default's outlook. */
  base: Outlook | undefined;
  /** Leaves out whatever the default would bring too. */
  brief: boolean;
}

/** What an offer leads to: each result's chance, what is left afterwards, and the worst case. */
export function Consequences({ offer, roller, outlook, base, brief }: ConsequencesProps): ReactNode {
  const { view } = useTable();
  const news = <Item,>(items: readonly Item[] = [], known: readonly Item[] = []): Item[] =>
    items.filter((item) => offer.isDefault || !known.some((other) => same(item, other)));
  const changed = news(outlook?.results, base?.results);
  const results = changed.length > 0 || !outlook?.futile ? changed : (outlook?.results ?? []);
  const resources = news(outlook?.resources, brief ? base?.resources : []);
  const payer = offer.seat.kind === "ally" ? offer.seat.character : roller;
  const whose = (who: string, text: string): string =>
    who === payer ? text : `${nameOf(view, who)}: ${text}`;
  const booked = offer.receipt
    .filter(({ by }) => by !== undefined)
    .filter(({ who, label }) => who !== roller || !resources.some((resource) => resource.label === label))
    .map(({ who, text }) => whose(who, text));
  const left = [...booked, ...resources.map((resource) => whose(roller, whatIsLeft(resource)))];
  const risks = news(outlook?.risks, brief ? base?.risks : []).map((risk) =>
    riskInWords(risk, payer === roller ? undefined : nameOf(view, roller)),
  );
  const worsens = offer.role === "push" && outlook?.canWorsen ? "The result can get worse." : undefined;
  const warning = offer.warning ?? worsens;
  return (
    <>
      {results.map((result) => (
        <ResultChances key={result.name ?? ""} result={result} still={changed.length === 0} />
      ))}
      {left.length > 0 && (
        <ul className="plain left">
          {left.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {[...risks, ...(warning ? [warning] : [])].map((text) => (
        <p className="risk" key={text}>
          <Icon name="warning" /> {text}
        </p>
      ))}
    </>
  );
}
