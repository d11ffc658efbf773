// Under the editor: the list of problems, or the console.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OnceButton } from "../button";
import { severityOf } from "../engine/diagnostics";
import type { Diagnostic } from "../engine/types";
import { inputCaveatOf, namesakeCaveatOf } from "../state/caveats";
import { ownPath } from "../state/files";
import { problems } from "../state/problems";
import { addKeepLine, keepLineOf } from "../state/remedies";
import { crash, isSlow, results } from "../state/results";
import { isSaved, mod } from "../state/workspace";
import { Console } from "./console";
import { EncodingDialog } from "./encoding";
import { Place } from "./place";

function Remedies({ problem }: { problem: Diagnostic }): JSX.Element | null {
  const [isChoosing, setChoosing] = useState(false);
  const path = ownPath(problem.path);
  const keepLine = keepLineOf(problem);
  const isMisread = problem.code === "encoding" && problem.line !== undefined;
  if (path === undefined || !(keepLine || isMisread)) return null;
  // Once the file has changed, the warning may be settled.
  const isStale = results.value?.mod.files.get(path) !== mod.value.files.get(path);
  return (
    <div class="remedies">
      {isMisread && <OnceButton onPress={() => setChoosing(true)}>Choose its encoding</OnceButton>}
      {keepLine && (
        <OnceButton onPress={() => isStale || addKeepLine(path, keepLine)}>
          Add {keepLine}
        </OnceButton>
      )}
      {isChoosing && <EncodingDialog path={path} onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** The page's word on the files, where the list doesn't say it all. */
function verdictOn(diagnostics: Diagnostic[]): string | undefined {
  if (crash.value)
    return "The files as they are now haven't been checked, since the library stopped.";
  if (diagnostics.length > 0) return undefined;
  if (isSlow.value) return "Checking…";
  const build = results.value?.build;
  if (!build) return undefined;
  const caveats = [isSaved.value && namesakeCaveatOf(build), inputCaveatOf(build)];
  return caveats.filter(Boolean).join(" ") || "No problems found.";
}

function Problem({ problem }: { problem: Diagnostic }): JSX.Element {
  const { path, line, isError, message } = problem;
  const [, title, text] = /(?:(\w+) )?"(.+?)"/.exec(message) ?? [];
  return (
    <li>
      <Place path={path} line={line} cell={{ text, title }} class={isError ? "error" : "warning"}>
        <strong>{isError ? "Error" : "Warning"}</strong> {message}
      </Place>
      <Remedies problem={problem} />
    </li>
  );
}

function Problems({ diagnostics }: { diagnostics: Diagnostic[] }): JSX.Element {
  const verdict = verdictOn(diagnostics);
  return (
    <>
      {verdict && <p class="empty">{verdict}</p>}
      {diagnostics.length > 0 && (
        <ul class="problems" aria-label="Problems">
          {diagnostics.map((problem) => (
            <Problem key={`${problem.path}:${problem.line}:${problem.message}`} problem={problem} />
          ))}
        </ul>
      )}
    </>
  );
}

export function Panel(): JSX.Element {
  const [isConsole, setConsole] = useState(false);
  const diagnostics = problems.value;
  const severity = severityOf(diagnostics);
  return (
    <section class="panel" aria-label="Problems and console">
      <div class="bar tabs">
        <button type="button" aria-pressed={!isConsole} onClick={() => setConsole(false)}>
          Problems
          <span role="status">
            {diagnostics.length > 0 && (
              <span class={`badge ${severity}`}>{diagnostics.length}</span>
            )}
          </span>
        </button>
        <button type="button" aria-pressed={isConsole} onClick={() => setConsole(true)}>
          Console
        </button>
      </div>
      {isConsole ? <Console /> : <Problems diagnostics={diagnostics} />}
    </section>
  );
}
