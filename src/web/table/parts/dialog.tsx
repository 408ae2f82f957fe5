import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTable } from "../table-context.ts";
import { Button } from "./button.tsx";
import { dismiss, Toast } from "./toast.tsx";

/** A sheet that rises from the bottom of a phone, and a window on a laptop. */
export function Dialog({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { show } = useTable();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      // Closing it while it is still in the page gives the focus back.
      element?.close();
      dismiss();
    };
  }, []);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={heading} onClose={() => show(null)}>
      <header>
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" icon="close" aria-label="Close" onClick={() => show(null)} />
      </header>
      <div className="dialog-body stack">{children}</div>
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The button's words. */
  deed: string;
  children: ReactNode;
  onConfirm(): unknown;
}

/** Stands before whatever cannot be undone. */
export function Confirm({ title, deed, children, onConfirm }: ConfirmProps): ReactNode {
  const { show } = useTable();
  return (
    <Dialog title={title}>
      <p>{children}</p>
      <div className="actions">
        <Button onClick={() => show(null)}>Leave it</Button>
        <Button look="primary" onClick={onConfirm}>
          {deed}
        </Button>
      </div>
    </Dialog>
  );
}
