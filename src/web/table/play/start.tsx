import { type ReactNode, useState } from "react";
import type { Values } from "../../../base/data.ts";
import type { CharacterId, CharacterView, ProcedureInfo, Starting } from "../../../table/protocol.ts";
import { Chips } from "../../shared/chips.tsx";
import { Switch } from "../../shared/simple-inputs.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useTable } from "../table-context.ts";
import { holds, isGm } from "../who.ts";
import { SetupForm } from "./setup-form.tsx";
import { hasSecret } from "./setups.ts";

interface StartProps {
  character: CharacterView;
  procedure: ProcedureInfo;
  preset?: Values;
  /** Offers the GM's ways to keep it from the players. */
  discreet?: boolean;
}

export function StartForm({ character, procedure, preset, discreet }: StartProps): ReactNode {
  const { send, showPlay } = useTable();
  const [secrecy, setSecrecy] = useState({ hidden: false, private: false });
  const fields = character.setups[procedure.id]?.fields ?? {};
  const start = async (starting: Starting): Promise<unknown> => {
    const { id, turn } = character;
    const answer = await send({
      type: "start",
      character: id,
      turn,
      procedure: procedure.id,
      ...starting,
      ...(discreet && secrecy),
    });
    if (answer) showPlay(answer);
    return answer;
  };
  return (
    <SetupForm character={character} procedure={procedure} fields={fields} preset={preset} onStart={start}>
      {discreet && hasSecret(fields) && (
        <Switch
          label="Hide the target"
          help="Until the dice land."
          checked={secrecy.hidden}
          onChange={(hidden) => setSecrecy({ ...secrecy, hidden })}
        />
      )}
      {discreet && !character.backstage && (
        <Switch
          label="In private"
          help="Players see nothing of it."
          checked={secrecy.private}
          onChange={(on) => setSecrecy({ ...secrecy, private: on })}
        />
      )}
    </SetupForm>
  );
}

export function CharacterChips(props: {
  among: readonly CharacterView[];
  value: CharacterId;
  onChange(id: CharacterId): void;
}): ReactNode {
  if (props.among.length < 2) return null;
  const choices = props.among.map(({ id, sheet }) => ({ value: id, label: sheet.name }));
  return <Chips label="Character" choices={choices} value={props.value} onChange={props.onChange} />;
}

/** Starts any procedure. Without a character, the GM picks one. */
export function StartDialog(props: {
  procedure: ProcedureInfo;
  character?: CharacterId;
  preset?: Values;
}): ReactNode {
  const { view } = useTable();
  const { procedure, preset } = props;
  const everyone = Object.values(view.characters);
  const [picked, setPicked] = useState(props.character ?? everyone.find((one) => holds(view, one))?.id);
  const character = view.characters[picked ?? ""] ?? (props.character ? undefined : everyone[0]);
  return (
    <Dialog title={procedure.label}>
      <p className="muted">{procedure.summary}</p>
      {character && !props.character && (
        <CharacterChips among={everyone} value={character.id} onChange={setPicked} />
      )}
      {character ? (
        <StartForm
          key={character.id}
          character={character}
          procedure={procedure}
          preset={preset}
          discreet={isGm(view)}
        />
      ) : (
        <p>There is no character to do it.</p>
      )}
    </Dialog>
  );
}
