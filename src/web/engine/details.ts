// What a record tells of a name: its lines, and its forms in each language.
import { type Namegen, NamegenError } from "namegen";
import type { Details, Name } from "./types";

const MEANING = "meaning";
const MAX_FORMS = 16;

function unlessRefused<Result>(question: () => Result, otherwise: Result): Result {
  try {
    return question();
  } catch (error) {
    if (error instanceof NamegenError) return otherwise;
    throw error;
  }
}

/** A name has the forms of each generator that gave its whole text, and a language may add some. */
function rulesOf(ng: Namegen, name: Name, languages: string[]): string[] {
  const ids = [name.id, ...name.parts.flatMap(([key, text]) => (text === name.text ? key : []))];
  const chosen = ng.language();
  const rules = languages.flatMap((language) => {
    ng.language(language || false);
    return ids.flatMap((id) => ng.editor.forms(id));
  });
  ng.language(chosen ?? false);
  return [...new Set([MEANING, ...rules])].slice(0, MAX_FORMS);
}

export function detailsOf(ng: Namegen, name: Name): Details {
  const all = ["", ...ng.languages()];
  const recall = (rule: string, language: string) =>
    unlessRefused(
      () => ng.recall(name.record, { rule: rule || undefined, language: language || false }),
      "",
    );
  // A name that is built around another has that one's meaning only among its parts.
  const innerMeaning = (language: string) =>
    unlessRefused(
      () => ng.recall(name.record, { parts: true, language: language || false }).parts?.[MEANING],
      "",
    ) ?? "";
  const textOf = (rule: string, language: string) =>
    recall(rule, language) || (rule === MEANING ? innerMeaning(language) : "");
  const rows = ["", ...rulesOf(ng, name, all)]
    .map((rule) => ({ rule, texts: all.map((language) => textOf(rule, language)) }))
    .filter(({ texts }) => texts.some(Boolean));
  const isShown = (_: string, column: number) =>
    column === 0 || rows.some(({ texts }) => texts[column] !== texts[0]);
  return {
    pieces: unlessRefused(() => ng.explain(name.record), []),
    languages: all.filter(isShown),
    forms: rows.map(({ rule, texts }) => [rule, texts.filter(isShown)]),
  };
}
