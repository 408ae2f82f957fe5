import { type ReactNode, useState } from "react";
import { Chips } from "./chips.tsx";
import { recall, remember } from "./stored.ts";

const THEMES = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

/** Call it before the first render, so that the page never flashes in the other theme. */
export function applyTheme(theme: string = recall("theme") ?? "auto"): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemeSwitch(): ReactNode {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme ?? "auto");
  const change = (chosen: string): void => {
    remember("theme", chosen);
    applyTheme(chosen);
    setTheme(chosen);
  };
  return <Chips label="Theme" choices={THEMES} value={theme} onChange={change} />;
}
