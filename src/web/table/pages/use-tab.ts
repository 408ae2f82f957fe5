import { useEffect, useState } from "react";
import type { Tab } from "../table-context.ts";

/**
 * The tab in view, kept in one extra step of the browser's history. A reload then keeps it, and Back closes
 * a dialog or returns to Play before it leaves the table.
 */
export function useTab(hasDialog: boolean, closeDialog: () => void): [Tab, (tab: Tab) => void] {
  const [tab, setTab] = useState<Tab>(history.state?.tab ?? "Play");
  const [page] = useState(location.hash);
  useEffect(() => {
    if (location.hash !== page) return;
    if (history.state?.tab) history.replaceState({ tab }, "");
    else if (hasDialog || tab !== "Play") history.pushState({ tab }, "");
  }, [page, tab, hasDialog]);
  useEffect(() => {
    const stepBack = (): void => {
      if (location.hash !== page || history.state?.tab) return;
      if (hasDialog) closeDialog();
      else if (tab !== "Play") setTab("Play");
      else history.back();
    };
    addEventListener("popstate", stepBack);
    return () => removeEventListener("popstate", stepBack);
  });
  return [tab, setTab];
}
