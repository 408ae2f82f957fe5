import { type ReactNode, useState } from "react";
import { type Data, own, same, type Values } from "../../base/data.ts";
import {
  type AnyField,
  type ByNameField,
  type Fields,
  firstValue,
  type ListField,
  MAX_NAME_LENGTH,
} from "../../engine/fields.ts";
import { ManyChips } from "./chips.tsx";
import { Icon } from "./icon.tsx";
import { type InputProps, Label, PickInput, Switch, TextInput, WholeInput } from "./simple-inputs.tsx";

interface FormProps {
  fields: Fields;
  values: Values;
  onChange(values: Values): void;
}

/** A form for any fields, with the rare ones folded away. It draws no `<form>` of its own. */
export function FieldsForm({ fields, values, onChange }: FormProps): ReactNode {
  const shownIn = (key: string, field: AnyField): Data =>
    Object.hasOwn(values, key) ? values[key] : firstValue(field);
  const inputs = (rare: boolean): ReactNode[] =>
    Object.entries(fields)
      .filter(([, field]) => Boolean(field.rare) === rare)
      .map(([key, field]) => (
        <FieldInput
          key={key}
          field={field}
          value={shownIn(key, field)}
          onChange={(value) => onChange({ ...values, [key]: value })}
        />
      ));
  const folded = Object.entries(fields).filter(([, { rare }]) => rare);
  const first = folded[0]?.[1].label;
  // What is folded away still counts, so the fold names whatever is set in it.
  const set = folded.filter(([key, field]) => !same(shownIn(key, field), firstValue(field)));
  return (
    <div className="fields">
      {inputs(false)}
      {folded.length > 0 && (
        <details className="fold">
          <summary>
            {set.length > 0 && <mark>Set: {set.map(([, { label }]) => label).join("; ")}</mark>}
            {set.length === 0 && (folded.length === 1 ? first : `More: ${first}…`)}
          </summary>
          <div className="fields">{inputs(true)}</div>
        </details>
      )}
    </div>
  );
}

export function FieldInput({ field, value, onChange }: InputProps<AnyField, Data>): ReactNode {
  switch (field.kind) {
    case "whole":
      return <WholeInput field={field} value={value as number} onChange={onChange} />;
    case "toggle":
      return <Switch label={field.label} help={field.help} checked={value === true} onChange={onChange} />;
    case "pick":
      return <PickInput field={field} value={value as string} onChange={onChange} />;
    case "text":
      return <TextInput field={field} value={value as string} onChange={onChange} />;
    case "list":
      return <ListInput field={field} value={value as Data[]} onChange={onChange} />;
    case "by-name":
      return <ByNameInput field={field} value={value as Values} onChange={onChange} />;
    case "group":
      return (
        <Fieldset field={field} className="group">
          <FieldsForm fields={field.fields} values={(value ?? {}) as Values} onChange={onChange} />
        </Fieldset>
      );
  }
}

function Fieldset(props: { field: AnyField; className?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={`field ${props.className ?? ""}`}>
      <legend>
        <Label field={props.field} />
      </legend>
      {props.children}
    </fieldset>
  );
}

function Entry(props: { name: string; onRemove?(): void; children: ReactNode }): ReactNode {
  return (
    <div className="entry">
      {props.children}
      {props.onRemove && (
        <button
          type="button"
          className="button quiet"
          aria-label={`Remove ${props.name}`}
          onClick={props.onRemove}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function ListInput({ field, value = [], onChange }: InputProps<ListField, readonly Data[]>): ReactNode {
  const { of, min, max } = field;
  if (of.kind === "pick" && field.distinct) {
    return (
      <Fieldset field={field}>
        <ManyChips choices={of.choices} values={value as string[]} max={max} onChange={onChange} />
      </Fieldset>
    );
  }
  return (
    <Fieldset field={field}>
      {value.map((item, index) => {
        const label = `${of.label} ${index + 1}`;
        const remove = value.length > min ? (): void => onChange(value.toSpliced(index, 1)) : undefined;
        return (
          <Entry key={label} name={label} onRemove={remove}>
            <FieldInput
              field={{ ...of, label }}
              value={item}
              onChange={(to) => onChange(value.with(index, to))}
            />
          </Entry>
        );
      })}
      {value.length < max && (
        <button
          type="button"
          className="button quiet add-entry"
          onClick={() => onChange([...value, firstValue(of)])}
        >
          <Icon name="plus" /> Add {of.label}
        </button>
      )}
    </Fieldset>
  );
}

function ByNameInput({ field, value = {}, onChange }: InputProps<ByNameField, Values>): ReactNode {
  const [typed, setTyped] = useState("");
  const [added, setAdded] = useState<string>();
  const entries = Object.entries(value);
  const fresh = typed.trim();
  const add = (): void => {
    if (!fresh) return;
    onChange({ ...value, [fresh]: own(value, fresh) ?? firstValue(field.of) });
    setAdded(fresh);
    setTyped("");
  };
  return (
    <Fieldset field={field}>
      {entries.map(([name, held]) => {
        const change = (to: Data): void => onChange({ ...value, [name]: to });
        const remove = (): void => onChange(Object.fromEntries(entries.filter(([other]) => other !== name)));
        return (
          <Entry key={name} name={name} onRemove={remove}>
            {field.of.kind === "group" ? (
              <details className="fold" open={name === added}>
                <summary>{name}</summary>
                <div className="group">
                  <FieldsForm fields={field.of.fields} values={held as Values} onChange={change} />
                </div>
              </details>
            ) : (
              <FieldInput
                field={{ ...field.of, label: name, help: field.of.label }}
                value={held}
                onChange={change}
              />
            )}
          </Entry>
        );
      })}
      {entries.length < field.max && (
        <div className="entry">
          <input
            className="input"
            aria-label={`Name to add to ${field.label}`}
            placeholder="Name another"
            maxLength={MAX_NAME_LENGTH}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              add();
            }}
          />
          <button
            type="button"
            className="button"
            aria-label={`Add to ${field.label}`}
            disabled={!fresh}
            onClick={add}
          >
            Add
          </button>
        </div>
      )}
    </Fieldset>
  );
}
