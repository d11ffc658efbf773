// An opened name: its forms in each language, and the lines that it came from.
import type { Piece } from "namegen";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Details, Name } from "../engine/types";
import { ask } from "../state/results";
import { Place } from "./place";

const MAX_UNFOLDED_VALUES = 6;

function Forms({ languages, forms }: Details): JSX.Element | null {
  if (languages.length === 1 && forms.length <= 1) return null;
  return (
    <div class="forms">
      <table aria-label="Forms and languages">
        {languages.length > 1 && (
          <thead>
            <tr>
              <td />
              {languages.map((tag) => (
                <th key={tag} scope="col">
                  {tag || "Original"}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {forms.map(([rule, texts]) => (
            <tr key={rule}>
              <th scope="row">{rule || "name"}</th>
              {texts.map((text, index) => (
                <td key={index} dir="auto">
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Pieces({ pieces }: { pieces: Piece[] }): JSX.Element {
  const shown = pieces.filter(({ text }) => text.trim());
  return (
    <ol aria-label="Parts">
      {shown.map(({ text, file, line }, index) => (
        <li key={index}>
          <Place path={file} line={line} cell={{ text, title: "name" }}>
            {text}
          </Place>
        </li>
      ))}
    </ol>
  );
}

function Values({ parts }: Pick<Name, "parts">): JSX.Element | null {
  if (parts.length === 0) return null;
  const list = (
    <dl>
      {parts.map(([key, text]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
  if (parts.length <= MAX_UNFOLDED_VALUES) return list;
  return (
    <details>
      <summary>{parts.length} values that went into it</summary>
      {list}
    </details>
  );
}

export function NameDetails({ name }: { name: Name }): JSX.Element {
  const [details, setDetails] = useState<Details>();
  useEffect(() => {
    // After an edit there is no answer, but a new name is on its way. The banner tells of a failure.
    ask((engine) => engine.details(name)).then(
      (fresh) => fresh && setDetails(fresh),
      () => setDetails(undefined),
    );
  }, [name]);
  const parts = name.parts.filter(([, text]) => text !== name.text);
  return (
    <div class="parts">
      {details && <Forms {...details} />}
      {details && <Pieces pieces={details.pieces} />}
      <Values parts={parts} />
    </div>
  );
}
