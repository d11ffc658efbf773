// The tree of the mod's files.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { OnceButton } from "../button";
import { pathProblem, renamedPath } from "../mod/paths";
import { deleteFile, openFile, openPath, ownPath, renameFile } from "../state/files";
import { undoables, undoLast } from "../state/notices";
import { problems } from "../state/problems";
import { isAtRisk, mod } from "../state/workspace";
import { AddDialog } from "./add";
import { RenameDialog } from "./dialog";
import { FactionDialog } from "./faction";

/** A larger folder starts closed. */
const MAX_OPEN_FILES = 24;

const severities = computed(() => {
  const worst = new Map<string | undefined, "error" | "warning">();
  for (const { path, isError } of problems.value) {
    const own = ownPath(path);
    if (!worst.has(own)) worst.set(own, isError ? "error" : "warning"); // Errors come first.
  }
  return worst;
});

/** Scrolls only the tree, where `scrollIntoView` would move a phone's page too. */
function reveal(item: Element): void {
  const tree = item.closest(".tree");
  if (!tree) return;
  const [inner, outer] = [item.getBoundingClientRect(), tree.getBoundingClientRect()];
  tree.scrollTop += Math.min(inner.top - outer.top, 0) || Math.max(inner.bottom - outer.bottom, 0);
}

function FileItem({ path, name }: { path: string; name: string }): JSX.Element {
  const severity = severities.value.get(path);
  const isOpen = path === openPath.value;
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isOpen && item.current) reveal(item.current);
  }, [isOpen]);
  return (
    <li ref={item}>
      <button
        type="button"
        class="file"
        title={path}
        aria-current={isOpen}
        onClick={() => openFile(path)}
      >
        {name}
        {severity && <span class={`dot ${severity}`} role="img" aria-label={`has ${severity}s`} />}
      </button>
    </li>
  );
}

function FolderItem({ folder, paths }: { folder: string; paths: string[] }): JSX.Element {
  const holdsOpenFile = openPath.value?.startsWith(folder) ?? false;
  const isSmall = mod.value.files.size <= MAX_OPEN_FILES && !/^languages\/.+/.test(folder);
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? (holdsOpenFile || isSmall);
  return (
    <li>
      <button
        type="button"
        class="folder"
        aria-expanded={isOpen}
        onClick={() => setChoice(!isOpen)}
      >
        {folder.split("/").at(-2)}
      </button>
      {isOpen && <Entries folder={folder} paths={paths} />}
    </li>
  );
}

/** `folder` ends in a slash, or is empty for the mod's own. */
function Entries({ folder, paths }: { folder: string; paths: string[] }): JSX.Element {
  const rank = (name: string) => (name === "names/" ? 0 : name.endsWith("/") ? 2 : 1);
  const groups = Map.groupBy(paths, (path) => path.slice(folder.length).replace(/\/.*/s, "/"));
  const entries = [...groups].sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
  return (
    <ul>
      {entries.map(([name, inside]) =>
        name.endsWith("/") ? (
          <FolderItem key={name} folder={folder + name} paths={inside} />
        ) : (
          <FileItem key={name} path={folder + name} name={name} />
        ),
      )}
    </ul>
  );
}

function RenameFileDialog({ path, onClose }: { path: string; onClose(): void }): JSX.Element {
  const { files } = mod.value;
  const others = [...files.keys()].filter((other) => other !== path);
  const pathFor = (name: string) => renamedPath(files, path, name);
  return (
    <RenameDialog
      title="Rename or move the file"
      name={path}
      problemOf={(name) => pathProblem(others, pathFor(name))}
      hintOf={(name) => `Its path will be ${pathFor(name)}`}
      onRename={(name) => renameFile(path, pathFor(name))}
      onClose={onClose}
    />
  );
}

export function FileTree(): JSX.Element {
  const [dialog, setDialog] = useState<"add" | "faction" | "rename">();
  const close = () => setDialog(undefined);
  const path = openPath.value;
  const paths = [...mod.value.files.keys()];
  const lastUndoable = undoables.value.at(-1);
  return (
    <nav class="files" aria-label="Files">
      <div class="bar">
        <button type="button" aria-label="Add file" onClick={() => setDialog("add")}>
          Add
        </button>
        <button
          type="button"
          aria-label="Rename file"
          disabled={!path}
          onClick={() => setDialog("rename")}
        >
          Rename
        </button>
        <OnceButton
          aria-label="Delete file"
          disabled={!path}
          onPress={() => path && deleteFile(path)}
        >
          Delete
        </OnceButton>
        <button type="button" onClick={() => setDialog("faction")}>
          New faction
        </button>
      </div>
      <div class="tree" key={mod.value.id}>
        <Entries folder="" paths={paths} />
      </div>
      {lastUndoable && (
        <OnceButton class="undo" onPress={undoLast}>
          Undo {lastUndoable.what}
        </OnceButton>
      )}
      {isAtRisk(mod.value) && (
        <p class="at-risk">• Not downloaded. This browser may clear what it keeps for the page.</p>
      )}
      <p class="hint">Drop files, a folder or a zip anywhere. Your work stays in this browser.</p>
      {dialog === "add" && <AddDialog onClose={close} />}
      {dialog === "faction" && <FactionDialog onClose={close} />}
      {dialog === "rename" && path && <RenameFileDialog path={path} onClose={close} />}
    </nav>
  );
}
