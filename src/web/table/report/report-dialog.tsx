import { lazy, type ReactNode, Suspense } from "react";
import { Dialog } from "../parts/dialog.tsx";

const Report = lazy(() => import("./report.tsx"));

/** Its code stays off the player's page, and is fetched once the dialog is open. */
export function ReportDialog(): ReactNode {
  return (
    <Dialog title="Playtest report">
      <Suspense fallback={<p>Loading…</p>}>
        <Report />
      </Suspense>
    </Dialog>
  );
}
