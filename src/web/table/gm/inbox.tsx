import type { ReactNode } from "react";
import type { ListWidget } from "../../../engine/widgets.ts";
import type { CharacterView, View } from "../../../table/protocol.ts";
import { Items } from "../sheets/widgets.tsx";
import { useTable } from "../table-context.ts";

/** The lists on sheets that hold business for the GM. */
export function filedForGm(view: View): { character: CharacterView; list: ListWidget }[] {
  return Object.values(view.characters).flatMap((character) =>
    character.layout.flatMap((list) =>
      list.kind === "list" && list.awaitsGm && list.items.length > 0 ? [{ character, list }] : [],
    ),
  );
}

export function Filed(): ReactNode {
  return filedForGm(useTable().view).map(({ character, list }) => (
    <div className="panel" key={`${character.id} ${list.label}`}>
      <h3>
        {character.sheet.name}: {list.label}
      </h3>
      <Items items={list.items} owner={character} />
    </div>
  ));
}
