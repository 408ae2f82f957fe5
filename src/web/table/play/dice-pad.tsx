import { type ReactNode, useState } from "react";
import { type Dice, describeDice, eachDie } from "../../../dice/dice.ts";
import { DieShape } from "../../shared/dice.tsx";
import { Stepper } from "../../shared/stepper.tsx";
import { Button } from "../parts/button.tsx";
import { Form } from "../parts/form.tsx";

/** A larger die is typed. */
const MOST_KEYS = 20;

interface PadProps {
  dice: Dice;
  /** Without faces, the server is to throw. */
  onThrow(faces?: number[]): Promise<unknown>;
}

/** Tap in the faces of real dice, one die after another. */
export function DicePad({ dice, onThrow }: PadProps): ReactNode {
  const slots = eachDie(dice).map((die, index) => ({
    ...die,
    index,
    name: `${die.label ?? `Die ${index + 1}`}, d${die.sides}`,
  }));
  const [faces, setFaces] = useState<(number | undefined)[]>(slots.map(() => undefined));
  const [at, setAt] = useState(0);
  const current = slots[at];
  const enter = (face: number): void => {
    const entered = faces.with(at, face);
    setFaces(entered);
    if (entered.includes(undefined)) setAt(entered.indexOf(undefined));
  };
  return (
    <Form
      className="panel stack pad"
      label={`The faces of ${describeDice(dice)}`}
      onSubmit={() => onThrow(faces as number[])}
    >
      <div className="tray">
        {slots.map(({ sides, label, index, name }) => (
          <button
            type="button"
            key={index}
            className="die slot"
            data-status={faces[index] ? "kept" : "awaited"}
            aria-label={`${name}: ${faces[index] ?? "not entered"}`}
            aria-current={index === at}
            onClick={() => setAt(index)}
          >
            <DieShape sides={sides} face={faces[index]} />
            <span className="die-caption">{label ?? `d${sides}`}</span>
          </button>
        ))}
      </div>
      {current && current.sides <= MOST_KEYS && (
        <fieldset className="keys" aria-label={current.name}>
          {Array.from({ length: current.sides }, (_, i) => i + 1).map((face) => (
            <button type="button" className="button" key={face} onClick={() => enter(face)}>
              {face}
            </button>
          ))}
        </fieldset>
      )}
      {current && current.sides > MOST_KEYS && (
        <div className="field-line">
          <span className="field-label">{current.name}</span>
          <Stepper
            key={at}
            label={current.name}
            min={1}
            max={current.sides}
            value={faces[at]}
            onChange={(face) => setFaces(faces.with(at, face))}
          />
        </div>
      )}
      <div className="actions">
        <Button onClick={() => onThrow()}>Throw for me</Button>
        <Button type="submit" look="primary" disabled={faces.includes(undefined)}>
          Use these
        </Button>
      </div>
    </Form>
  );
}
