// What to show names of, and how to ask for them.
import type { JSX } from "preact";
import type { Catalog, Options, Target } from "../engine/types";
import { lengthFrom, MAX_NAME_LETTERS } from "../mod/options";
import { ownFactions } from "../state/following";
import { results } from "../state/results";
import { mod, setOptions, update } from "../state/workspace";

/** A browser is slow to show a longer list. */
const MAX_CHOICES = 2000;

function Choices(props: {
  label: string;
  kind: Target["kind"];
  ids: string[];
}): JSX.Element | null {
  if (props.ids.length === 0) return null;
  return (
    <optgroup label={props.label}>
      {props.ids.slice(0, MAX_CHOICES).map((id) => (
        <option key={id} value={`${props.kind} ${id}`}>
          {props.kind === "team" ? `${id} (team)` : id}
        </option>
      ))}
    </optgroup>
  );
}

function TargetChoice({ catalog, target }: { catalog: Catalog; target?: Target }): JSX.Element {
  const own = new Set(catalog.ownIds);
  const factions = ownFactions(catalog);
  const choose = (value: string) => {
    const kind = value.startsWith("team ") ? "team" : "generator";
    update({ target: { kind, id: value.slice(kind.length + 1) } });
  };
  return (
    <label class="wide">
      Names of
      <select
        value={target ? `${target.kind} ${target.id}` : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <Choices label="Mods' factions" kind="team" ids={factions} />
        <Choices
          label="Mods' generators"
          kind="generator"
          ids={catalog.ids.filter((id) => own.has(id))}
        />
        <Choices
          label="Other generators"
          kind="generator"
          ids={catalog.ids.filter((id) => !own.has(id))}
        />
        <Choices
          label="Other factions"
          kind="team"
          ids={catalog.factions.filter((id) => !factions.includes(id))}
        />
      </select>
    </label>
  );
}

function LanguageChoice({ languages }: { languages: string[] }): JSX.Element | null {
  const { language } = mod.value.options;
  const tags = [...new Set([...languages, language])].filter(Boolean);
  if (tags.length === 0) return null;
  return (
    <label>
      Language
      <select value={language} onChange={(e) => setOptions({ language: e.currentTarget.value })}>
        <option value="">Original</option>
        {tags.map((tag) => (
          <option key={tag}>{tag}</option>
        ))}
      </select>
    </label>
  );
}

function Length({
  label,
  field,
}: {
  label: string;
  field: "minLength" | "maxLength";
}): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="number"
        min={1}
        max={MAX_NAME_LETTERS}
        value={mod.value.options[field] ?? ""}
        onInput={(event) => setOptions({ [field]: lengthFrom(event.currentTarget.value) })}
      />
    </label>
  );
}

function Filters(): JSX.Element {
  const { startsWith, unique } = mod.value.options;
  return (
    <div class="fields">
      <label>
        Starts with
        <input
          value={startsWith}
          onInput={(e) => setOptions({ startsWith: e.currentTarget.value })}
        />
      </label>
      <Length label="Shortest" field="minLength" />
      <Length label="Longest" field="maxLength" />
      <label class="check">
        <input type="checkbox" checked={unique} onChange={() => setOptions({ unique: !unique })} />
        No repeats
      </label>
    </div>
  );
}

function isFilled(row: [string, string]): boolean {
  return row.some(Boolean);
}

/** Only the last rows go when they are emptied, so that none moves under the cursor. */
function setRow(index: number, row: [string, string]): void {
  const rows = mod.value.options.settings.toSpliced(index, 1, row);
  setOptions({ settings: rows.slice(0, rows.findLastIndex(isFilled) + 1) });
}

/** The text of one setting, and a way to change it. */
function settingFor(key: string): [text: string, set: (text: string) => void] {
  const { settings } = mod.value.options;
  const found = settings.findLastIndex(([other]) => other.trim().toLowerCase() === key);
  const set = (text: string) => setRow(found < 0 ? settings.length : found, [text && key, text]);
  return [settings[found]?.[1] ?? "", set];
}

/** The settings that the names can't do without. */
function Inputs({ inputs }: { inputs: string[] }): JSX.Element {
  const field = (input: string) => {
    const [text, set] = settingFor(input);
    return (
      <label key={input}>
        {`Input $${input}`}
        <input value={text} onInput={(event) => set(event.currentTarget.value)} />
      </label>
    );
  };
  return <div class="inputs">{inputs.map(field)}</div>;
}

function nextTongue(text: string): string {
  const [, stem, number = 0] = /^(.*?)\s*(\d{1,9})?$/.exec(text.trim()) ?? [];
  return `${stem || "people"} ${Number(number) + 1}`;
}

/** For names in an invented tongue, which any text stands for. */
function Tongue(): JSX.Element {
  const [text, set] = settingFor("tongue");
  return (
    <div class="fields tongue">
      <label>
        Tongue
        <input
          value={text}
          placeholder="a new one for each name"
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
      <button type="button" onClick={() => set(nextTongue(text))}>
        Another tongue
      </button>
    </div>
  );
}

/** There is always an empty row to type in. */
function Settings(): JSX.Element {
  const rows: Options["settings"] = [...mod.value.options.settings, ["", ""]];
  return (
    <>
      {rows.map(([key, text], index) => (
        <div class="setting" key={index}>
          <input
            aria-label={`Setting ${index + 1}`}
            placeholder="such as gender"
            list="setting-keys"
            autocapitalize="off"
            value={key}
            onInput={(event) => setRow(index, [event.currentTarget.value, text])}
          />
          =
          <input
            aria-label={`Text of setting ${index + 1}`}
            placeholder="such as female"
            autocapitalize="off"
            value={text}
            onInput={(event) => setRow(index, [key, event.currentTarget.value])}
          />
        </div>
      ))}
      <datalist id="setting-keys">
        {results.value?.sample?.settingKeys.map((key) => (
          <option key={key} value={key} />
        ))}
      </datalist>
    </>
  );
}

function nextSeed(seed: string): string {
  return /^\d{1,9}$/.test(seed) ? String(Number(seed) + 1) : "1";
}

export function OptionsForm({
  catalog,
  target,
}: {
  catalog: Catalog;
  target?: Target;
}): JSX.Element {
  const { seed, settings, startsWith, minLength, maxLength, unique } = mod.value.options;
  const hasFilters = target?.kind !== "team";
  const filters = hasFilters ? [startsWith, minLength, maxLength, unique].filter(Boolean) : [];
  const used = settings.filter(isFilled).length + filters.length;
  const { inputs = [], idleKeys = [], hasTongue } = results.value?.sample ?? {};
  return (
    <div class="options">
      <div class="fields">
        <TargetChoice catalog={catalog} target={target} />
        <LanguageChoice languages={catalog.languages} />
        <label class="narrow">
          Seed
          <input
            value={seed}
            onInput={(event) => setOptions({ seed: event.currentTarget.value })}
          />
        </label>
        <button type="button" onClick={() => setOptions({ seed: nextSeed(seed) })}>
          Shuffle
        </button>
      </div>
      {hasTongue && <Tongue />}
      <Inputs inputs={inputs} />
      <details>
        <summary>
          {hasFilters ? "Settings and filters" : "Settings"}
          {used > 0 && <span class="badge">{used}</span>}
        </summary>
        <Settings />
        {hasFilters && <Filters />}
      </details>
      {idleKeys.map((key) => (
        <p class="idle" key={key}>
          The setting "{key}" does nothing here: no rule, column or input has that name.
        </p>
      ))}
    </div>
  );
}
