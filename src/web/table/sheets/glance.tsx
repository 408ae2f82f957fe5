import type { ReactNode } from "react";
import type { Meter, Tags, Widget } from "../../../engine/widgets.ts";
import type { CharacterView } from "../../../table/protocol.ts";
import { useTable } from "../table-context.ts";
import { holderOf } from "../who.ts";
import { MeterView } from "./meter.tsx";
import { TagsView } from "./widgets.tsx";

const HUES = 6;

export function Nameplate({ character }: { character: CharacterView }): ReactNode {
  const { view } = useTable();
  const { name } = character.sheet;
  const hue = Object.keys(view.characters).indexOf(character.id) % HUES;
  return (
    <span className="nameplate">
      <span className="token" data-hue={hue} aria-hidden="true">
        {[...name][0]}
      </span>
      <span>
        <strong>{name}</strong> <small>{holderOf(view, character)}</small>
      </span>
    </span>
  );
}

/** What is worth a word at a glance: harm, a die with something on it, a list with something to deal with. */
function conditionsIn(widget: Widget): Tags["tags"] {
  if (widget.kind === "tags") return widget.tags.filter(({ harmful }) => harmful);
  if (widget.kind === "die") {
    const held = widget.meters
      .filter(({ value }) => value > 0)
      .map(({ label, value }) => `${label} ${value}`);
    return held.length > 0 ? [{ label: `${widget.label}: ${held.join(", ")}` }] : [];
  }
  const pending = widget.kind === "list" && widget.items.some(({ action }) => action);
  return pending ? [{ label: `${widget.label}: ${widget.items.length}` }] : [];
}

export function Resources({ character: { layout } }: { character: CharacterView }): ReactNode {
  const meters = layout.filter(
    (widget): widget is Meter => widget.kind === "track" || widget.kind === "pips",
  );
  return (
    <div className="resources">
      {meters.map((meter) => (
        <MeterView key={meter.label} meter={meter} />
      ))}
      <TagsView tags={layout.flatMap(conditionsIn)} />
    </div>
  );
}

/** A character's name and resources, in a line or two. */
export function Glance({ character }: { character: CharacterView }): ReactNode {
  return (
    <div className="glance">
      <Nameplate character={character} />
      <Resources character={character} />
    </div>
  );
}
