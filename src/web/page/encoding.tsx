// Reads a file again in an encoding that the user picks, with the browser's own decoder.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shown } from "../editor/document";
import { rewrite } from "../state/remedies";
import { mod } from "../state/workspace";
import { Dialog } from "./dialog";

const PREVIEW_LINES = 8;

const ENCODINGS = {
  "windows-1252": "Western European",
  macintosh: "Western European, from an old Mac",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic",
  ibm866: "Cyrillic, from DOS",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  "euc-jp": "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

interface EncodingProps {
  path: string;
  /** The library's reading, which no one encoding gives if the file mixes two. */
  guess?: string;
  onClose(): void;
}

export function EncodingDialog({ path, guess = "", onClose }: EncodingProps): JSX.Element {
  const [encoding, choose] = useState(guess ? "" : "windows-1252");
  const text = encoding ? new TextDecoder(encoding).decode(mod.value.files.get(path)) : guess;
  const telling = text.split(/[\r\n]+/).filter((line) => /\P{ASCII}/u.test(line));
  const save = () => rewrite(path, new TextEncoder().encode(text), `Saved ${path} as UTF-8.`);
  return (
    <Dialog
      title={`Read ${path} again`}
      action="Save as UTF-8"
      problem={text.includes("\ufffd") ? "The file isn't in that encoding." : undefined}
      onAccept={save}
      onClose={onClose}
    >
      <label>
        Encoding
        <select value={encoding} onChange={(event) => choose(event.currentTarget.value)}>
          {guess && <option value="">As it is shown</option>}
          {Object.entries(ENCODINGS).map(([name, script]) => (
            <option key={name} value={name}>
              {script} ({name})
            </option>
          ))}
        </select>
      </label>
      <p>Choose the one in which these lines look right.</p>
      <pre>{telling.slice(0, PREVIEW_LINES).join("\n")}</pre>
    </Dialog>
  );
}

/** Stands above a file that can't be edited until its encoding is known. */
export function EncodingQuestion(): JSX.Element | null {
  const [isChoosing, setChoosing] = useState(false);
  const file = shown.value;
  if (!file || !("doc" in file) || !file.isGuessed) return null;
  const close = () => setChoosing(false);
  return (
    <div class="bar question">
      This file isn't UTF-8, so its letters are a guess.
      <button type="button" onClick={() => setChoosing(true)}>
        Check them, to edit it
      </button>
      {isChoosing && (
        <EncodingDialog path={file.path} guess={file.doc.toString()} onClose={close} />
      )}
    </div>
  );
}
