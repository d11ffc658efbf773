// The form for a new file. Its kind follows its path, or its path its kind: whichever was left alone.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Files } from "../mod/files";
import { firstFree } from "../mod/numbering";
import { clashOf, extensionOf, idOf, pathProblem, typedPath } from "../mod/paths";
import { LIST, TEMPLATES, type Template, templateFor } from "../mod/templates";
import { addFiles } from "../state/files";
import { mod } from "../state/workspace";
import { Dialog } from "./dialog";

function freePath(files: Files, { path }: Template): string {
  if (!idOf(path)) return path;
  const numbered = (number: number) =>
    number > 1 ? path.replace(/\.[^.]*$/, `${number}$&`) : path;
  return firstFree(numbered, (tried) => clashOf(files.keys(), tried));
}

export function AddDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [chosen, choose] = useState<Template>();
  const [typed, setTyped] = useState<string>();
  const { files } = mod.value;
  const kind = chosen ?? LIST;
  const path = typedPath(files, typed ?? freePath(files, kind), extensionOf(kind.path));
  const template = chosen ?? templateFor(path);
  const originalPath = /^languages\/[^/]+\/(.+)/i.exec(path)?.[1] ?? "";
  const original = files.get(originalPath);
  const accept = () =>
    addFiles(new Map([[path, original?.slice() ?? new TextEncoder().encode(template.text)]]));
  const problem = pathProblem(files.keys(), path);
  return (
    <Dialog title="Add a file" action="Add" problem={problem} onAccept={accept} onClose={onClose}>
      <label>
        Path
        <input
          value={typed ?? path}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <label>
        Kind
        <select
          value={template.label}
          onChange={(event) => choose(TEMPLATES[event.currentTarget.selectedIndex])}
        >
          {TEMPLATES.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </label>
      <pre>{original ? `A copy of ${originalPath}, to translate.` : template.text}</pre>
    </Dialog>
  );
}
