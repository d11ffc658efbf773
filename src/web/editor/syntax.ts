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
import { extensionOf } from "../mod/mod";

interface PatternState {
  place: "text" | "source" | "step";
}

export const COMMENT = /^\s*(#(\s.*)?|\/\/.*)$/;
const WORD_KEYWORD = /^\s*(word|prefix|syllable|suffix)\s*$/i;

function inBraces(stream: StringStream, state: PatternState): string | null {
  if (stream.eat("}")) state.place = "text";
  else if (stream.eat("|")) state.place = "step";
  else if (stream.eatSpace()) return null;
  else if (stream.match(/^\$[^\s|}=]*/)) return "variableName";
  else if (stream.match(/^\d+-\d+/)) return "number";
  else if (stream.match(/^[^\s|}=]+/)) return state.place === "source" ? "link" : "keyword";
  else stream.next();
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
  ["modifier", RULES],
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
