import { type ReactNode, useState } from "react";
import { same } from "../../../base/data.ts";
import { firstValues } from "../../../engine/fields.ts";
import { valueInWords } from "../../../engine/terms.ts";
import { FieldsForm } from "../../shared/fields-form.tsx";
import { Button, TextFileButton } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { DownloadButton } from "../parts/download-button.tsx";
import { Form } from "../parts/form.tsx";
import { useSendAndClose, useTable } from "../table-context.ts";

export function RuleDialog(): ReactNode {
  const { game, table } = useTable().view;
  const changed = Object.entries(game.houseRules).filter(
    ([key, field]) => !same(table.rules[key], field.default),
  );
  return (
    <Dialog title={game.title}>
      {changed.length > 0 && (
        <div className="callout">
          <strong>House rules at this table</strong>
          <ul>
            {changed.map(([key, field]) => (
              <li key={key}>
                {field.label}: {valueInWords(field, table.rules[key])}
              </li>
            ))}
          </ul>
        </div>
      )}
      {game.rule.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className="muted">{game.credit}</p>
    </Dialog>
  );
}

export function HouseRulesDialog(): ReactNode {
  const { game, table } = useTable().view;
  const send = useSendAndClose();
  const [rules, setRules] = useState(table.rules);
  return (
    <Dialog title="House rules">
      <div className="row">
        <TextFileButton onText={(file) => send({ type: "set-rules", file })}>Load a file</TextFileButton>
        <DownloadButton path="/rules.yaml">Export</DownloadButton>
      </div>
      <p className="muted">A check that is under way keeps the rules that it began with.</p>
      <Form onSubmit={() => send({ type: "set-rules", rules })}>
        <FieldsForm fields={game.houseRules} values={rules} onChange={setRules} />
        <div className="actions">
          <Button onClick={() => setRules(firstValues(game.houseRules))}>As published</Button>
          <Button type="submit" look="primary large">
            Save
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
