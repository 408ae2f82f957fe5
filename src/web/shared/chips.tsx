import { type ReactNode, useId } from "react";
import type { Named } from "../../engine/fields.ts";

interface ChipsProps<Value> {
  /** Read out, not shown. */
  label: string;
  choices: readonly Named<Value>[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One of a few. */
export function Chips<Value>({ label, choices, value, onChange }: ChipsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="chips" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label className="chip" key={String(choice.value)}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}

interface ManyChipsProps {
  choices: readonly Named<string>[];
  values: readonly string[];
  max?: number;
  onChange(values: string[]): void;
}

/** Several of a few, in the order that they were tapped. It belongs in a fieldset, which names it. */
export function ManyChips({ choices, values, max = Infinity, onChange }: ManyChipsProps): ReactNode {
  return (
    <div className="chips">
      {choices.map(({ value, label }) => {
        const chosen = values.includes(value);
        return (
          <label className="chip" key={value}>
            <input
              type="checkbox"
              checked={chosen}
              disabled={!chosen && values.length >= max}
              onChange={() => onChange(chosen ? values.filter((held) => held !== value) : [...values, value])}
            />
            {label}
          </label>
        );
      })}
    </div>
  );
}
