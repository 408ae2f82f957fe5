import type { Game } from "../engine/game.ts";
import { isHidden } from "../table/log/entries.ts";
import type { Entry } from "../table/log/events.ts";
import { type Audience, storyOf } from "../table/log/story.ts";
import type { Collections, EntryId, SeatId } from "../table/protocol.ts";
import type { Table } from "../table/table.ts";
import { characterView, checkView, gameInfo, tableInfo } from "../table/views/views.ts";

/** All that a view is made from. */
export interface Sources {
  readonly table: Table;
  readonly game: Game | undefined;
  readonly online: ReadonlySet<SeatId | undefined>;
  oddsOf(check: EntryId): string | undefined;
}

interface Part {
  readonly within: keyof Collections | "";
  readonly id: string;
  /** While these are the same, so is the part, for either audience. */
  readonly basis: readonly unknown[];
  /** JSON, or nothing if the audience is not to have it. */
  make(): string | undefined;
}

type Made = Omit<Part, "make"> & { readonly json: string | undefined };

export function allSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.every((item, index) => item === b[index]);
}

/** A game file may put anything in a layout, and that must not stop a broadcast. */
function jsonOrNothing(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

function partsOf({ table, game, online, oddsOf }: Sources, audience: Audience): Part[] {
  const { name, settings, rules, keys, seats, places, sheets } = table;
  const holders = Object.values(places)
    .map(({ seat }) => seat)
    .join();
  const part = (within: Part["within"], id: string, basis: unknown[], make: () => unknown): Part => {
    return { within, id, basis, make: () => jsonOrNothing(make()) };
  };
  return [
    part("", "table", [name, settings, rules, keys, audience], () => tableInfo(table, audience)),
    part("", "game", [game, rules], () => gameInfo(game, table)),
    ...seats.map(({ id, name, role }) =>
      part("seats", id, [name, online.has(id)], () => ({ id, name, role, online: online.has(id) })),
    ),
    ...Object.entries(places)
      .filter(([, { backstage }]) => audience === "gm" || !backstage)
      .map(([id, place]) =>
        part("characters", id, [game, rules, place, sheets], () => characterView(game, table, id)),
      ),
    ...Object.entries(table.open).flatMap(([id, entry]): Part[] => {
      const veiled = audience !== "gm" && Boolean(entry[0]?.private || isHidden(entry));
      const odds = veiled ? undefined : oddsOf(Number(id));
      const basis = [game, rules, entry, holders, sheets, veiled];
      return [
        part("checks", id, basis, () => game && checkView(game, table, entry, audience)),
        { within: "odds", id, basis: [odds], make: () => odds },
      ];
    }),
  ];
}

function storiesOf(entries: readonly Entry[], audience: Audience): Made[] {
  return entries.flatMap((entry) => {
    const story = storyOf(entry, audience);
    return story ? { within: "log", id: String(story.id), basis: [], json: JSON.stringify(story) } : [];
  });
}

/** The members of a JSON object that holds some parts, with `null` for those that are gone. */
function membersOf(parts: readonly Made[], always: readonly (keyof Collections)[] = []): string[] {
  const groups = new Map<Part["within"], string[]>(always.map((within) => [within, []]));
  for (const { within, id, json } of parts) {
    groups.set(within, [...(groups.get(within) ?? []), `${JSON.stringify(id)}:${json ?? "null"}`]);
  }
  return [...groups].map(([within, members]) => (within ? `"${within}":{${members}}` : `${members}`));
}

/** What one audience has been told. Each part is made and serialised once, however many devices get it. */
export class Feed {
  readonly #audience: Audience;
  #told = new Map<string, Made>();

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  /** Catches up, and gives the `Update` as JSON if there is any. It takes over what another feed has made alike. */
  update(sources: Sources, entries: readonly Entry[] = [], other?: Feed): string | undefined {
    const before = this.#told;
    const changed: Made[] = [];
    this.#told = new Map();
    for (const { make, ...part } of partsOf(sources, this.#audience)) {
      const key = `${part.within}/${part.id}`;
      const known = before.get(key);
      const alike = [known, other ? other.#told.get(key) : undefined].find(
        (made) => made && allSame(made.basis, part.basis),
      );
      const made = alike ?? { ...part, json: make() };
      if (made.json !== known?.json) changed.push(made);
      this.#told.set(key, made);
      before.delete(key);
    }
    const gone = [...before.values()]
      .filter(({ json }) => json)
      .map((part) => ({ ...part, json: undefined }));
    const parts = [...changed, ...gone, ...storiesOf(entries, this.#audience)];
    return parts.length > 0 ? `{${membersOf(parts)}}` : undefined;
  }

  /** All that has been told, as a `View` in JSON, with some entries of the log and some further members. */
  view(entries: readonly Entry[], rest: object): string {
    const parts = [...this.#told.values(), ...storiesOf(entries, this.#audience)].filter(({ json }) => json);
    const members = membersOf(parts, ["seats", "characters", "checks", "odds", "log"]);
    return `{${members},${JSON.stringify(rest).slice(1)}`;
  }
}
