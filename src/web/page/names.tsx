// The names on show, each of which opens to show its parts.

import type { Piece } from "namegen";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { severityOf } from "../engine/diagnostics";
import type { Name, Sample } from "../engine/types";
import { messageOf } from "../state/notices";
import { ask, crash, isBusy, results } from "../state/results";
import { mod } from "../state/workspace";
import { Charts } from "./charts";
import { CopyDialog } from "./dialog";
import { OptionsForm } from "./options";
import { Place } from "./place";

function Pieces({ pieces }: { pieces: Piece[] }): JSX.Element {
  const shown = pieces.filter(({ text }) => text.trim());
  return (
    <ol aria-label="Parts">
      {shown.map(({ text, file, line }, index) => (
        <li key={index}>
          <Place path={file} line={line}>
            {text}
          </Place>
        </li>
      ))}
    </ol>
  );
}

function Parts({ name }: { name: Name }): JSX.Element {
  const [pieces, setPieces] = useState<Piece[] | string>([]);
  useEffect(() => {
    ask(async (engine, _, version) => await engine.explain(name, version.options)).then(
      setPieces,
      (error) => setPieces(messageOf(error)),
    );
  }, [name]);
  const parts = name.parts.filter(([, text]) => text !== name.text);
  return (
    <div class="parts">
      {typeof pieces === "string" ? <p>{pieces}</p> : <Pieces pieces={pieces} />}
      {parts.length > 0 && (
        <dl>
          {parts.map(([key, text]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function NameList({ title, names }: Sample): JSX.Element {
  const [opened, setOpened] = useState<number>();
  return (
    <ol class="names" aria-label="Names">
      {(title ? [title, ...names] : names).map((name, index) => (
        <li key={index} class={name === title ? "title" : undefined}>
          <button
            type="button"
            aria-expanded={index === opened}
            onClick={() => setOpened(index === opened ? undefined : index)}
          >
            <bdi class="name">{name.text}</bdi>
            {name.hat && <span class="hat">{name.hat}</span>}
          </button>
          {index === opened && <Parts name={name} />}
        </li>
      ))}
    </ol>
  );
}

/** Why the names are missing, or aren't those of the files as they are. */
function bannerText(): string | undefined {
  if (crash.value) return `The library stopped: ${crash.value}. Your files are safe.`;
  if (!results.value) return undefined;
  const { build, sample, target } = results.value;
  if (build.isOld) return "These names are old: they are from before the errors under Problems.";
  if (sample?.isExhausted) return "Those are all the names that there are.";
  if (target) return sample?.failure && `No names: ${sample.failure}`;
  if (severityOf(build.diagnostics) === "error") return "Mend the errors to see names.";
  return "This mod has no generators yet. Add a file under names/.";
}

export function Names(): JSX.Element {
  const [lua, setLua] = useState<string>();
  const { build, target, sample } = results.value ?? {};
  const isOld = Boolean(build?.isOld || crash.value);
  return (
    <section class="output" aria-label="Result" aria-busy={isBusy.value}>
      {build ? (
        <OptionsForm catalog={build.catalog} target={target} />
      ) : (
        !crash.value && <p class="empty">Loading…</p>
      )}
      <p class="banner" role="status">
        {bannerText()}
      </p>
      {sample && (
        <div class={isOld ? "sample old" : "sample"}>
          <NameList key={`${mod.value.id} ${target?.id}`} {...sample} />
          <Charts {...sample} />
        </div>
      )}
      {sample?.lua && (
        <div class="bar foot">
          <span class="hint">Click a name to see its parts.</span>
          <button type="button" onClick={() => setLua(sample.lua)}>
            Copy the Lua
          </button>
        </div>
      )}
      {lua && (
        <CopyDialog
          title="The Lua for these names"
          about="It gives these names in a game whose mods folder holds this mod."
          text={lua}
          onClose={() => setLua(undefined)}
        />
      )}
    </section>
  );
}
