// The choice of a mod, and the ways to bring one in and take it out.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OnceButton } from "../button";
import { linkTo } from "../mod/link";
import type { Mod } from "../mod/mod";
import { bringIn, progress } from "../state/bring";
import { download } from "../state/download";
import { copyOf, emptyMod, examples, firstExample, stockPacks } from "../state/examples";
import { startTyping } from "../state/files";
import { complain } from "../state/notices";
import { modNameProblem, renameMod } from "../state/rename";
import { results } from "../state/results";
import { add, isAtRisk, isSaved, mod, open, removeMod, saved, savedMod } from "../state/workspace";
import { CopyDialog, RenameDialog } from "./dialog";

function startMod(): void {
  add(emptyMod());
  startTyping();
}

function choose(id: string): void {
  const own = savedMod(id);
  const example = [...examples.value, ...stockPacks.value].find((other) => other.id === id);
  if (own) open(own);
  else if (example) open(copyOf(example));
}

function Group({ label, mods }: { label: string; mods: readonly Mod[] }): JSX.Element | null {
  if (mods.length === 0) return null;
  return (
    <optgroup label={label}>
      {mods.map((listed) => (
        <option
          key={listed.id}
          value={listed.id}
          label={isAtRisk(listed) ? `• ${listed.name}` : listed.name}
        >
          {listed.name}
        </option>
      ))}
    </optgroup>
  );
}

function ModChoice(): JSX.Element {
  const { id, files } = mod.value;
  const originals = isSaved.value ? [] : [...examples.value, ...stockPacks.value];
  const chosen = originals.find((example) => example.files === files)?.id ?? id;
  const isListed = isSaved.value || chosen !== id;
  return (
    <label>
      Mod
      <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        <Group label="Yours" mods={isListed ? saved.value : [...saved.value, mod.value]} />
        <Group label="Examples" mods={examples.value} />
        <Group label="Stock packs" mods={stockPacks.value} />
      </select>
    </label>
  );
}

function Picker({ label, isFolder }: { label: string; isFolder?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length > 0) void bringIn(files.map((f) => [f.webkitRelativePath || f.name, f]));
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={take}
        {...{ webkitdirectory: isFolder }}
      />
    </>
  );
}

function Progress(): JSX.Element | null {
  if (!progress.value) return null;
  const { step, share } = progress.value;
  return (
    <div class="progress">
      {step}
      {share === undefined ? (
        <progress key="unknown" aria-label={step} />
      ) : (
        <progress value={share} aria-label={step} />
      )}
    </div>
  );
}

export function Header(): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const [link, setLink] = useState<string>();
  const share = () => {
    try {
      setLink(linkTo(mod.value, results.value?.target));
    } catch (error) {
      complain("There is no link", error);
    }
  };
  return (
    <header>
      <h1>
        namegen <span>playground</span>
      </h1>
      <div class="group">
        <ModChoice />
        <OnceButton onPress={startMod}>New mod</OnceButton>
        <button type="button" aria-label="Rename mod" onClick={() => setRenaming(true)}>
          Rename
        </button>
        <OnceButton
          aria-label="Delete mod"
          disabled={!isSaved.value}
          onPress={() => removeMod(firstExample())}
        >
          Delete
        </OnceButton>
      </div>
      <div class="group last">
        <Picker label="Open files" />
        <Picker label="Open folder" isFolder />
        <button type="button" onClick={share}>
          Share
        </button>
        <button type="button" class="primary" onClick={download}>
          Download
        </button>
      </div>
      <Progress />
      {isRenaming && (
        <RenameDialog
          title="Rename the mod's folder"
          name={mod.value.name}
          problemOf={modNameProblem}
          onRename={renameMod}
          onClose={() => setRenaming(false)}
        />
      )}
      {link && (
        <CopyDialog
          title="A link to this mod"
          about="The link holds this mod as it is now, but none that it depends on."
          text={link}
          onClose={() => setLink(undefined)}
        />
      )}
    </header>
  );
}
