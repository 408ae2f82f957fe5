import type { ReactNode } from "react";
import { download } from "../connection/api.ts";
import { useTable } from "../table-context.ts";
import { Button } from "./button.tsx";
import { attempt } from "./toast.tsx";

/** Saves one of the table's files. */
export function DownloadButton({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const { line } = useTable();
  return (
    <Button icon="download" onClick={() => attempt(() => download(line.path + path, line.key))}>
      {children}
    </Button>
  );
}
