// The names on show, each of which opens to show its parts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { severityOf } from "../engine/diagnostics";
import type { Build, Sample } from "../engine/types";
import { caveatsOf } from "../state/caveats";
import { crash, isBusy, isOld, results } from "../state/results";
import { mod } from "../state/workspace";
import { Charts } from "./charts";
import { NameDetails } from "./details";
import { CopyDialog } from "./dialog";
import { OptionsForm } from "./options";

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
          {index === opened && <NameDetails name={name} />}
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
  if (isOld.value) {
    return "These names are old: they are from before the mistakes under Problems.";
  }
  if (sample?.isExhausted) return "Those are all the names that there are.";
  if (sample?.failure)
    return `No ${sample.names.length > 0 ? "more " : ""}names: ${sample.failure}`;
  if (target) return undefined;
  if (severityOf(build.diagnostics) === "error") return "Mend the errors to see names.";
  return "This mod has no generators yet. Add a file under names/.";
}

function aboutLua(build: Build): string {
  const promise = isOld.value
    ? "It won't give these names, which are old."
    : "It gives these names in a game whose mods folder holds this mod.";
  return [promise, ...caveatsOf(build)].join(" ");
}

export function Names(): JSX.Element {
  const [lua, setLua] = useState<string>();
  const { build, target, sample } = results.value ?? {};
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
        <div class={isOld.value ? "sample old" : "sample"}>
          <NameList key={`${mod.value.id} ${target?.id}`} {...sample} />
          <Charts {...sample} />
        </div>
      )}
      {sample?.lua && (
        <div class="bar foot">
          <span class="hint">Click a name to see its forms and parts.</span>
          <button type="button" onClick={() => setLua(sample.lua)}>
            Copy the Lua
          </button>
        </div>
      )}
      {lua && build && (
        <CopyDialog
          title="The Lua for these names"
          about={aboutLua(build)}
          text={lua}
          onClose={() => setLua(undefined)}
        />
      )}
    </section>
  );
}
