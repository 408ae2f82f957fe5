import type { ReactNode } from "react";
import type { LogItem } from "../../../table/protocol.ts";
import { Button } from "../parts/button.tsx";
import { useTable } from "../table-context.ts";
import { isGm } from "../who.ts";

export function UndoButtons({ item }: { item: LogItem }): ReactNode {
  const { view, send } = useTable();
  if (!isGm(view) || !item.undo || view.game.missing) return null;
  const undo = (whole: boolean): unknown => send({ type: "undo", entry: item.id, at: item.at, whole });
  return (
    <>
      {item.undo === "step" && (
        <Button look="quiet" icon="undo" onClick={() => undo(false)}>
          Undo step
        </Button>
      )}
      {item.status !== "open" && (
        <Button look="quiet" icon="undo" onClick={() => undo(true)}>
          {item.undo === "step" ? "Undo all" : "Undo"}
        </Button>
      )}
    </>
  );
}
