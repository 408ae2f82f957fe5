import { type ReactNode, useState } from "react";
import type { CharacterView, LogItem } from "../../../table/protocol.ts";
import { isPlay } from "../connection/line.ts";
import { Button } from "../parts/button.tsx";
import { CharacterPicker } from "../sheets/character-picker.tsx";
import { Glance } from "../sheets/glance.tsx";
import { useTable } from "../table-context.ts";
import { awaitsMe, holds } from "../who.ts";
import { CheckPanels, inPlay } from "./check-panel.tsx";
import { NotationDialog } from "./notation.tsx";
import { CharacterChips, StartDialog, StartForm } from "./start.tsx";

export function PlayerScreen(): ReactNode {
  const { view, latest, mine } = useTable();
  const characters = Object.values(view.characters).filter((character) => holds(view, character));
  const isMine = ({ id, character = "" }: LogItem): boolean => {
    const check = view.checks[id];
    return holds(view, view.characters[character]) || (check ? awaitsMe(view, check) : id === mine);
  };
  const entries = inPlay(view, latest);
  const open = entries.filter((item) => view.checks[item.id] && isMine(item));
  // One's own last result stays on top, whatever the others roll.
  const last = Object.values(view.log).findLast((item) => isPlay(item) && isMine(item));
  const own = open.length > 0 || !last ? open : [last];
  const others = entries.filter((item) => !isMine(item));
  return (
    <>
      {characters.length === 0 && !view.game.missing && <CharacterPicker />}
      <CharactersTurn among={characters}>
        <CheckPanels entries={own} />
        <Elsewhere entries={others.filter(({ id }) => view.checks[id])} />
      </CharactersTurn>
      <Elsewhere entries={others.filter(({ id }) => !view.checks[id])} />
    </>
  );
}

function Elsewhere({ entries }: { entries: readonly LogItem[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <div className="stack elsewhere">
      <CheckPanels entries={entries} />
    </div>
  );
}

/** A character's resources, then whatever is in play, then everything that they can start. */
export function CharactersTurn({
  among,
  children,
}: {
  among: readonly CharacterView[];
  children: ReactNode;
}): ReactNode {
  const { view, show } = useTable();
  const [picked, setPicked] = useState<string>();
  const character = among.find(({ id }) => id === picked) ?? among[0];
  const [check, ...procedures] = view.game.procedures;
  if (!character || !check) return children;
  const undecided = Object.values(view.checks).some(
    (open) => open.character === character.id && open.procedure === check.id && open.prompt.kind === "choice",
  );
  return (
    <>
      <CharacterChips among={among} value={character.id} onChange={setPicked} />
      <div className="narrow-only">
        <Glance character={character} />
      </div>
      {children}
      <div className="panel stack starter">
        <div>
          <h2>{among.length > 1 ? `${check.label} for ${character.sheet.name}` : check.label}</h2>
          <p className="muted">{undecided ? "Starting another accepts the last." : check.summary}</p>
        </div>
        <StartForm key={character.id} character={character} procedure={check} />
      </div>
      <div className="buttons">
        {procedures
          .filter(({ by }) => by === "player")
          .map((procedure) => (
            <Button
              key={procedure.id}
              onClick={() => show(<StartDialog procedure={procedure} character={character.id} />)}
            >
              {procedure.label}
            </Button>
          ))}
        <Button icon="die" onClick={() => show(<NotationDialog />)}>
          Plain dice
        </Button>
      </div>
    </>
  );
}
