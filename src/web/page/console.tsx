// The library's console, as a game would show it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../state/notices";
import { ask } from "../state/results";

const MAX_ENTRIES = 200;

interface Entry {
  number: number;
  kind: "typed" | "answer" | "error";
  text: string;
}

const entries = signal<readonly Entry[]>([]);
const line = signal("");
const history: string[] = [];
let recalled = 0;

function print(kind: Entry["kind"], text: string): void {
  const number = (entries.value.at(-1)?.number ?? 0) + 1;
  if (text) entries.value = [...entries.value.slice(1 - MAX_ENTRIES), { number, kind, text }];
}

async function enter(): Promise<void> {
  const typed = line.value;
  if (!typed.trim()) return;
  line.value = "";
  recalled = history.push(typed);
  print("typed", `> ${typed}`);
  const { ok, text } = await ask((engine, _, { options }) =>
    engine.command(typed, options.language),
  );
  print(ok ? "answer" : "error", text);
}

function commonStart(a: string, b: string): string {
  const [first, second] = [[...a], [...b]];
  const end = first.findIndex((letter, i) => letter !== second[i]);
  return end < 0 ? a : first.slice(0, end).join("");
}

async function complete(): Promise<void> {
  const typed = line.value;
  const lines = await ask((engine) => engine.complete(typed));
  if (line.value !== typed || lines.length === 0) return;
  const start = lines.length === 1 ? `${lines[0]} ` : lines.reduce(commonStart);
  if (start.length > typed.length) line.value = start;
  else print("answer", lines.map((whole) => whole.slice(typed.lastIndexOf(" ") + 1)).join("  "));
}

function attempt(job: () => Promise<void>): void {
  job().catch((error: unknown) => print("error", `The library stopped: ${messageOf(error)}`));
}

/** On an empty line, Tab moves on as it does elsewhere. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing) return;
  if (event.key === "Enter") {
    attempt(enter);
  } else if (event.key === "Tab" && !event.shiftKey && line.value) {
    attempt(complete);
  } else if (event.key === "Escape") {
    line.value = "";
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    recalled = Math.max(0, Math.min(history.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    line.value = history[recalled] ?? "";
  } else {
    return;
  }
  event.preventDefault();
}

export function Console(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [entries.value]);
  return (
    <div class="console">
      <div class="log" role="log" aria-label="Console output" ref={log}>
        {entries.value.map(({ number, kind, text }) => (
          <pre key={number} class={kind}>
            {text}
          </pre>
        ))}
      </div>
      <input
        aria-label="Console command"
        placeholder="Type help. Tab completes, and Escape clears."
        spellcheck={false}
        autocapitalize="off"
        value={line.value}
        onInput={(event) => {
          line.value = event.currentTarget.value;
        }}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
