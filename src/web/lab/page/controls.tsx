import { type ReactNode, useState } from "react";
import type { Values } from "../../../base/data.ts";
import { list, text } from "../../../engine/fields.ts";
import type { Game } from "../../../engine/game.ts";
import { FieldInput, FieldsForm } from "../../shared/fields-form.tsx";
import { Icon } from "../../shared/icon.tsx";
import type { Answer } from "../answers/answer.ts";
import { describeInputs } from "../question/describe.ts";
import {
  type DiceQuestion,
  differing,
  type GameQuestion,
  legalRules,
  MOST_EXPRESSIONS,
  withRules,
} from "../question/question.ts";
import { settingFields } from "../question/settings.ts";
import { HouseRules } from "./house-rules.tsx";
import type { Ask } from "./use-question.ts";

interface Props {
  game: Game;
  question: GameQuestion;
  /** The charts' axis, which gets a slider. */
  axis: Answer["axis"];
  ask: Ask;
}

/** Beside the charts on a wide screen. On a phone it is a drawer that leaves them in view. */
export function GameControls({ game, question, axis, ask }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { view, inputs, rules, changes, settings } = question;
  const legal = legalRules(game, rules);
  const setRules = (to: Values): void => ask(withRules(game, question, to));
  // The values of one input mean nothing to another.
  const setSettings = (to: Values): void => {
    const axis = to.axis === settings.axis ? {} : { from: undefined, to: undefined };
    ask({ ...question, settings: { ...to, ...axis, ...(to.vary !== settings.vary && { values: "" }) } });
  };
  const toggle = (): void => {
    const answer = document.querySelector(".answer");
    if (!open && answer && answer.getBoundingClientRect().top > 0) answer.scrollIntoView();
    setOpen(!open);
  };
  const hasRules = Object.keys(game.houseRules).length > 0;
  return (
    <aside className="controls" aria-label="Inputs" data-open={open}>
      <button type="button" className="drawer-handle" aria-expanded={open} onClick={toggle}>
        <Icon name={open ? "close" : "sliders"} />
        <strong>Inputs</strong>
        <span className="muted">{describeInputs(game, question)}</span>
      </button>
      <div className="controls-body" key={game.id}>
        {view === "rules" && hasRules && (
          <HouseRules
            title="Set B"
            game={game}
            values={{ ...rules, ...changes }}
            base={rules}
            open
            onChange={(to) => ask({ ...question, changes: differing(to, rules) })}
          />
        )}
        <section className="stack">
          <h2 className="eyebrow">The check</h2>
          {axis && typeof inputs[axis.key] === "number" && (
            <label className="slider">
              <span className="muted">{axis.label}</span>
              <input
                type="range"
                min={axis.from}
                max={axis.to}
                value={Number(inputs[axis.key])}
                onChange={({ target }) =>
                  ask({ ...question, inputs: { ...inputs, [axis.key]: target.valueAsNumber } })
                }
              />
            </label>
          )}
          <FieldsForm
            fields={game.quick.inputs(legal)}
            values={inputs}
            onChange={(to) => ask({ ...question, inputs: to })}
          />
        </section>
        <section className="stack">
          <h2 className="eyebrow">{view === "policy" || view === "night" ? "The night" : "The charts"}</h2>
          <FieldsForm fields={settingFields(game, legal, view)} values={settings} onChange={setSettings} />
        </section>
        {hasRules && (
          <HouseRules
            title={view === "rules" ? "Set A" : "House rules"}
            game={game}
            values={rules}
            base={legalRules(game, {})}
            onChange={setRules}
          />
        )}
      </div>
    </aside>
  );
}

const EXPRESSIONS = list("Dice to compare", text("Dice", { default: "" }), {
  min: 1,
  max: MOST_EXPRESSIONS,
  help: "As in 2d6+1, d%, 4d6kh3 (keep the highest three) or 2d20kl1 (keep the lower).",
});

export function DiceControls({ question, ask }: { question: DiceQuestion; ask: Ask }): ReactNode {
  return (
    <div className="panel expressions">
      <FieldInput
        field={EXPRESSIONS}
        value={question.dice}
        onChange={(dice) => ask({ dice: dice as string[] })}
      />
    </div>
  );
}
