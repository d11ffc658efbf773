// Colours for each kind of file. They are only a guide: the library alone says what a file means.
import {
  HighlightStyle,
  StreamLanguage,
  type StreamParser,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { extensionOf } from "../mod/paths";

interface PatternState {
  place: "text" | "source" | "step" | "argument" | "sources";
}

export const COMMENT = /^\s*(#(\s.*)?|\/\/.*)$/;
/** The start of a modifier's line that names a class of letters. */
export const LETTER_CLASS = /^\s*([A-Z])\s*:/;
const QUOTED = /^"[^"]*(""[^"]*)*"/;
const WORD_KEYWORD = /^\s*(word|prefix|syllable|suffix)\s*$/i;

function wordInBraces(word: string, state: PatternState): string | null {
  const { place } = state;
  if (place === "step") state.place = word.toLowerCase() === "for" ? "sources" : "argument";
  if (word.startsWith("$")) return "variableName";
  if (/^-?\d+([-.]\d+)?$/.test(word)) return "number";
  if (place === "argument") return null;
  return place === "step" ? "keyword" : "link";
}

function inBraces(stream: StringStream, state: PatternState): string | null {
  if (stream.eatSpace() || (state.place === "sources" && stream.match(QUOTED))) return null;
  if (stream.match(/^[^\s|}=<>,]+/)) return wordInBraces(stream.current(), state);
  const sign = stream.next();
  if (sign === "}") state.place = "text";
  if (sign === "|") state.place = "step";
  return "punctuation";
}

function patterns(hasRules: boolean): StreamParser<PatternState> {
  return {
    startState: () => ({ place: "text" }),
    token(stream, state) {
      if (stream.sol()) {
        state.place = "text";
        if (stream.match(COMMENT)) return "comment";
        if (stream.match(hasRules ? /^[^={}|]+(?==)/ : WORD_KEYWORD)) return "heading";
      }
      if (state.place !== "text") return inBraces(stream, state);
      if (stream.eat("{")) {
        state.place = "source";
        return "punctuation";
      }
      if (hasRules && stream.eat(/[|=]/)) return "punctuation";
      stream.next();
      stream.eatWhile(/[^{|=]/);
      return null;
    },
  };
}

/** A line with a = or a ~ is never a rewrite. */
const modifier: StreamParser<unknown> = {
  token(stream) {
    if (stream.sol() && stream.match(COMMENT)) return "comment";
    if (/[=~]/.test(stream.string)) {
      if (stream.eat(/[=~]/)) return "punctuation";
      if (stream.match(/^([*&]|\[[^\]]*\])/)) return "variableName";
      stream.next();
      return null;
    }
    if (stream.sol() && stream.match(LETTER_CLASS)) return "heading";
    if (stream.eatSpace() || stream.match(QUOTED)) return null;
    stream.match(/^\S+/);
    if (/^[>/_#]$/.test(stream.current())) return "keyword";
    return /^[A-Z]$/.test(stream.current()) ? "link" : null;
  },
};

const tracery: StreamParser<unknown> = {
  token(stream) {
    if (stream.match(/^"(\\.|[^"\\])*"(?=\s*:)/)) return "heading";
    if (stream.match(/^#[^#"\s]+#/)) return "link";
    if (stream.eat(/[{}[\]"]/)) return "punctuation";
    stream.next();
    return null;
  },
};

const NAMES = StreamLanguage.define(patterns(false));
const RULES = StreamLanguage.define(patterns(true));
const TRACERY = StreamLanguage.define(tracery);
const BY_EXTENSION = new Map<string, Extension>([
  ["conf", RULES],
  ["grammar", RULES],
  ["modifier", StreamLanguage.define(modifier)],
  ["json", TRACERY],
  ["tracery", TRACERY],
  ["lua", StreamLanguage.define(lua)],
]);

const STYLE = HighlightStyle.define([
  { tag: tags.comment, class: "syntax-comment" },
  { tag: tags.heading, class: "syntax-heading" },
  { tag: [tags.link, tags.string], class: "syntax-reference" },
  { tag: [tags.variableName, tags.number], class: "syntax-variable" },
  { tag: tags.keyword, class: "syntax-step" },
  { tag: tags.punctuation, class: "syntax-mark" },
]);

export function syntaxFor(path: string, text: string): Extension {
  const unmarked = /^\s*main\s*=/m.test(text) ? RULES : NAMES;
  return [BY_EXTENSION.get(extensionOf(path)) ?? unmarked, syntaxHighlighting(STYLE)];
}
