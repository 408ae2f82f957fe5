/** Hands the user a file to save. */
export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies text, and tells whether that worked. A page on plain http has no clipboard API. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const box = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "sr-only",
    });
    // Outside an open dialog, nothing can be selected.
    (focused?.closest("dialog") ?? focused?.parentElement ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus();
    return copied;
  }
}
