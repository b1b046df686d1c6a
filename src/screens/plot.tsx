import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rankingOf } from '../catalog/index.ts';
import { NAMES } from '../locales/menus.ts';
import { RECORDS } from '../locales/records.ts';
import type { Result } from '../player/result.ts';
import { bestInWords, contestName, isComparable } from './contests.ts';
import { Select } from './parts/form.tsx';
import { useShell } from './shell.ts';

const MOST_BARS = 40;

const seriesOf = ({ contest, category }: Result): string => `${contest}/${category}`;

/** The latest results of one contest as bars. `results` come newest first. */
export function Plot({ results }: { results: Result[] }): VNode {
  const { say } = useShell();
  const counted = results.filter((result) => result.purpose === 'standard' && isComparable(result));
  const allSeries = [...new Set(counted.map(seriesOf))];
  const [chosen, setChosen] = useState<string>();
  const series = chosen ?? allSeries[0];
  if (!series) return <p class="quiet">{say(RECORDS.noGames)}</p>;

  const games = counted
    .filter((result) => seriesOf(result) === series)
    .slice(0, MOST_BARS)
    .reverse();
  const { contest, mode } = games[0]!;
  const valueOf = (game: Result): number => game[rankingOf(contest).measure];
  const highest = games.reduce((a, b) => (valueOf(b) > valueOf(a) ? b : a));
  const [first, last] = [games[0]!, games.at(-1)!].map((game) => bestInWords(say, contest, game));
  const isRace = rankingOf(contest).measure === 'time' && mode !== 'survival';
  const slots = Math.max(games.length, 8);

  function nameOf(key: string): string {
    const [name, category] = key.split('/');
    return (
      contestName(say, name!) +
      (category === 'standard' ? '' : ` · ${say(NAMES[category as 'assisted'])}`)
    );
  }

  return (
    <>
      <Select<string>
        label={say(RECORDS.contest)}
        value={series}
        choices={allSeries}
        nameOf={nameOf}
        onChange={setChosen}
      />
      <figure class="plot">
        <small class="quiet">{bestInWords(say, contest, highest)}</small>
        <svg viewBox={`0 0 ${slots} 1`} preserveAspectRatio="none" aria-hidden="true">
          {games.map((game, index) => {
            const height = Math.max(0.01, valueOf(game) / (valueOf(highest) || 1));
            return <rect x={index + 0.1} y={1 - height} width={0.8} height={height} />;
          })}
        </svg>
        <figcaption>
          {games.length > 1
            ? say(RECORDS.plot, { n: games.length, first: first!, last: last! })
            : say(RECORDS.onlyOne)}{' '}
          {isRace && say(RECORDS.lowerIsBetter)}
        </figcaption>
      </figure>
    </>
  );
}
