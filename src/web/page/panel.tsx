// Under the editor: the list of problems, or the console.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { severityOf } from "../engine/diagnostics";
import type { Diagnostic } from "../engine/types";
import { results } from "../state/results";
import { Console } from "./console";
import { Place } from "./place";

function Problems({ diagnostics }: { diagnostics: Diagnostic[] }): JSX.Element {
  if (diagnostics.length === 0) return <p class="empty">{results.value && "No problems found."}</p>;
  return (
    <ul class="problems" aria-label="Problems">
      {diagnostics.map(({ path, line, isError, message }) => (
        <li key={`${path}:${line}:${message}`}>
          <Place path={path} line={line} class={isError ? "error" : "warning"}>
            <strong>{isError ? "Error" : "Warning"}</strong> {message}
          </Place>
        </li>
      ))}
    </ul>
  );
}

export function Panel(): JSX.Element {
  const [isConsole, setConsole] = useState(false);
  const diagnostics = results.value?.build.diagnostics ?? [];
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
