// The form for a new faction: a folder with all that a team needs.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Files } from "../mod/files";
import { idOf, nameProblem, pathProblem, typedPath } from "../mod/paths";
import { FACTION } from "../mod/templates";
import { addFiles } from "../state/files";
import { mod, update } from "../state/workspace";
import { Dialog } from "./dialog";

function filesFor(files: Files, name: string): Files {
  return new Map(
    FACTION.map(({ file, text }) => [
      typedPath(files, `names/${name}/${file}`),
      new TextEncoder().encode(text),
    ]),
  );
}

/** A file with the id of one of the faction's is in the way too, whatever its ending. */
function problemOf(files: Files, name: string): string | undefined {
  const paths = [...filesFor(files, name).keys()];
  const ids = paths.map((path) => idOf(path.toLowerCase()));
  const rival = [...files.keys()].find(
    (path) => /^names\//i.test(path) && ids.includes(idOf(path.toLowerCase())),
  );
  const clash = paths.map((path) => pathProblem(files.keys(), path)).find(Boolean);
  return nameProblem(name) ?? clash ?? (rival && `${rival} is in the way.`);
}

export function FactionDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { files } = mod.value;
  const [typed, setTyped] = useState("raiders");
  const name = typed.normalize().trim();
  const accept = () => {
    addFiles(filesFor(files, name));
    update({ target: { kind: "team", id: name } });
  };
  return (
    <Dialog
      title="A new faction"
      action="Add"
      problem={problemOf(files, name)}
      onAccept={accept}
      onClose={onClose}
    >
      <label>
        Name
        <input
          value={typed}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <dl class="contents">
        {FACTION.map(({ file, about }) => (
          <div key={file}>
            <dt>{file}</dt>
            <dd>{about}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
