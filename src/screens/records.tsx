import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CATEGORIES, type Category } from '../formats/progress.ts';
import type { Result } from '../formats/result.ts';
import { MENUS, NAMES } from '../locales/menus.ts';
import { RECORDS } from '../locales/records.ts';
import { HISTORY_CAP, listResults } from '../storage/history.ts';
import { bestInWords, contestName } from './contests.ts';
import { titleOf } from './figures.ts';
import { Page } from './parts/page.tsx';
import { Pivot } from './parts/pivot.tsx';
import { circumstancesOf, PastGame } from './past-game.tsx';
import { Plot } from './plot.tsx';
import { useShell } from './shell.ts';

function Bests({ category, results }: { category: Category; results: Result[] }): VNode | null {
  const { say, go, progress } = useShell();
  const bests = Object.entries(progress.bests)
    .filter(([key]) => key.startsWith(`${category}/`))
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  if (bests.length === 0) return null;
  return (
    <section>
      <h2 class="small">{say(category === 'standard' ? RECORDS.standard : NAMES[category])}</h2>
      {bests.map(([key, best]) => {
        const contest = key.slice(category.length + 1);
        const cells = [
          <span>{contestName(say, contest)}</span>,
          ' ',
          <b>{bestInWords(say, contest, best)}</b>,
        ];
        // A campaign that is still being played is not in the history yet.
        return results.some(({ id }) => id === best.gameId) ? (
          <button class="row" onClick={() => go(<PastGame id={best.gameId} />)}>
            {cells}
          </button>
        ) : (
          <p class="row">{cells}</p>
        );
      })}
    </section>
  );
}

function History({ results }: { results: Result[] }): VNode {
  const shell = useShell();
  const { say, go } = shell;
  return (
    <>
      <div>
        {results.map((result) => (
          <button class="row" key={result.id} onClick={() => go(<PastGame id={result.id} />)}>
            <span>
              {titleOf(say, result)} <small>{circumstancesOf(shell, result)}</small>
            </span>{' '}
            <b>
              {bestInWords(
                say,
                result.status === 'won' || result.mode === 'survival' ? result.contest : 'campaign',
                result,
              )}
            </b>
          </button>
        ))}
      </div>
      <p class="quiet">{say(RECORDS.cap, { n: HISTORY_CAP })}</p>
    </>
  );
}

export function Records(): VNode {
  const { say, store, progress } = useShell();
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => void listResults(store).then(setResults), [progress]);
  const bests =
    Object.keys(progress.bests).length > 0 ? (
      CATEGORIES.map((category) => <Bests category={category} results={results} />)
    ) : (
      <p class="quiet">{say(RECORDS.none)}</p>
    );
  return (
    <Page title={say(MENUS.records)}>
      <Pivot
        name="records"
        pages={[
          [say(RECORDS.bests), bests],
          [say(RECORDS.history), <History results={results} />],
          [say(RECORDS.progress), <Plot results={results} />],
        ]}
      />
    </Page>
  );
}
