// On a phone the names are far below the editor, so the first few stand above the text too.
import type { JSX } from "preact";
import { isBusy, isOld, results } from "../state/results";

const COUNT = 8;

export function Glance(): JSX.Element {
  const { build, sample } = results.value ?? {};
  const names = [sample?.title ?? [], sample?.names ?? []].flat().slice(0, COUNT);
  return (
    <p class="glance" aria-hidden="true" aria-busy={isBusy.value}>
      {names.length > 0 && isOld.value && <strong>Old: </strong>}
      {names.map(({ text }) => text).join(" · ") || (build && "No names")}
    </p>
  );
}
