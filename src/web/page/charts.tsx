// How many names a generator has, how long they are, and which come most often.
import type { JSX } from "preact";
import type { Sample, Statistics } from "../engine/types";

const MAX_BARS = 40;

function share(count: number, total: number): string {
  return (count / total).toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}

function describeCombinations(count: number): string {
  if (count === Number.POSITIVE_INFINITY) return "Endless combinations";
  const notation = count < 1e9 ? "standard" : count < 1e15 ? "compact" : "scientific";
  const number = count.toLocaleString("en", { notation, compactDisplay: "long" });
  return count === 1 ? "1 combination" : `Up to ${number} combinations`;
}

function Lengths({ lengths, draws }: Statistics): JSX.Element {
  const shortest = lengths[0]?.[0] ?? 0;
  const longest = lengths.at(-1)?.[0] ?? 0;
  const step = Math.ceil((longest - shortest + 1) / MAX_BARS);
  const bars = new Array<number>(Math.floor((longest - shortest) / step) + 1).fill(0);
  for (const [length, count] of lengths) {
    const index = Math.floor((length - shortest) / step);
    bars[index] = (bars[index] ?? 0) + count;
  }
  const tallest = Math.max(...bars);
  return (
    <figure>
      <figcaption>Length, in letters</figcaption>
      <div class="lengths" role="img" aria-label={`From ${shortest} to ${longest} letters`}>
        {bars.map((count, index) => (
          <span
            key={shortest + index * step}
            title={`${shortest + index * step}: ${share(count, draws)}`}
            style={{ height: `${(100 * count) / tallest}%` }}
          />
        ))}
      </div>
      <div class="axis">
        <span>{shortest}</span>
        <span>{longest}</span>
      </div>
    </figure>
  );
}

function Commonest({ commonest, draws }: Statistics): JSX.Element {
  const most = commonest[0]?.[1] ?? 1;
  return (
    <figure>
      <figcaption>Commonest</figcaption>
      <ol class="commonest">
        {commonest.map(([name, count]) => (
          <li key={name} style={{ backgroundSize: `${(100 * count) / most}% 100%` }}>
            <span title={name}>{name}</span>
            {share(count, draws)}
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function Charts({ combinations, statistics }: Sample): JSX.Element {
  return (
    <div class="charts">
      <p>
        {combinations !== undefined && <strong>{describeCombinations(combinations)}. </strong>}
        {statistics &&
          `${statistics.different.toLocaleString("en")} different in ` +
            `${statistics.draws.toLocaleString("en")} draws.`}
      </p>
      {statistics && <Lengths {...statistics} />}
      {statistics && <Commonest {...statistics} />}
    </div>
  );
}
