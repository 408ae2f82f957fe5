import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "../../../engine/fields.ts";
import { TextInput } from "../../shared/simple-inputs.tsx";
import { Button } from "./button.tsx";
import { Form } from "./form.tsx";

export function Rename(props: {
  label: string;
  name: string;
  onRename(name: string): Promise<unknown>;
}): ReactNode {
  const [name, setName] = useState(props.name);
  return (
    <Form className="entry" onSubmit={() => props.onRename(name)}>
      <TextInput
        field={{ kind: "text", label: props.label, maxLength: MAX_NAME_LENGTH }}
        value={name}
        onChange={(typed) => setName(String(typed))}
      />
      <Button type="submit" disabled={name.trim() === props.name}>
        Rename
      </Button>
    </Form>
  );
}
