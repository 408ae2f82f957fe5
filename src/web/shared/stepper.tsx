import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";

interface StepperProps {
  /** Read out, not shown. */
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  onChange(value: number): void;
  /** If given, the number may be left blank. */
  onClear?(): void;
}

/** A whole number. One typed out of range stays in view as invalid, which stops its form from being sent. */
export function Stepper({ label, value, min, max, onChange, onClear }: StepperProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: number | undefined }>();
  const typed = (text: string): void => {
    const number = text === "" ? undefined : Number(text);
    const legal = number !== undefined && Number.isInteger(number) && number >= min && number <= max;
    setDraft(legal ? undefined : { text, over: value });
    if (legal) onChange(number);
    else if (number === undefined) onClear?.();
  };
  const step = (by: 1 | -1): ReactNode => {
    const next = Math.min(max, Math.max(min, value === undefined ? 0 : value + by));
    return (
      <button
        type="button"
        aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
        aria-disabled={next === value}
        onClick={() => typed(String(next))}
      >
        <Icon name={by > 0 ? "plus" : "minus"} />
      </button>
    );
  };
  return (
    <span className="stepper">
      {step(-1)}
      <input
        type="number"
        inputMode={min < 0 ? undefined : "numeric"}
        aria-label={label}
        min={min}
        max={max}
        required={!onClear}
        placeholder="–"
        value={draft && draft.over === value ? draft.text : (value ?? "")}
        onFocus={(event) => event.target.select()}
        onChange={(event) => typed(event.target.value)}
      />
      {step(1)}
    </span>
  );
}
