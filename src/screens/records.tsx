import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { starsFor, TUNING } from '../engine/index.ts';
import { MENUS, NAMES } from '../locales/menus.ts';
import { RECORDS } from '../locales/records.ts';
import { CATEGORIES, type Category } from '../player/game-info.ts';
import type { Result } from '../player/result.ts';
import { HISTORY_CAP } from '../player/history.ts';
import { listResults } from '../storage/history.ts';
import { bestInWords, contestName, resultInWords } from './contests.ts';
import { titleOf } from './figures.ts';
import { Icon } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Pivot } from './parts/pivot.tsx';
import { Stars } from './parts/stars.tsx';
import { circumstancesOf, PastGame } from './past-game.tsx';
import { Plot } from './plot.tsx';
import { useShell } from './shell.ts';

interface RowProps {
  name: string;
  detail?: VNode | string;
  value: string;
  /** The game in the history that the row opens, if any. */
  gameId?: string;
}

function Row({ name, detail, value, gameId }: RowProps): VNode {
  const { go } = useShell();
  const cells = (
    <>
      <span>
        {name} <small>{detail}</small>
      </span>{' '}
      <b>{value}</b>
    </>
  );
  if (!gameId) return <p class="row record">{cells}</p>;
  return (
    <button class="row record" onClick={() => go(<PastGame id={gameId} />)}>
      {cells}
      <Icon name="right" />
    </button>
  );
}

function Bests({ results }: { results: Result[] }): VNode {
  const { say, progress } = useShell();
  const keys = Object.keys(progress.bests).sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  if (keys.length === 0) return <p class="quiet">{say(RECORDS.none)}</p>;

  function rowFor(key: string): VNode {
    const best = progress.bests[key]!;
    const contest = key.split('/')[1]!;
    const row = {
      name: contestName(say, contest),
      // A campaign that is still being played is not in the history yet.
      gameId: results.find(({ id }) => id === best.gameId)?.id,
    };
    const level = Number(contest.replace('level-', ''));
    const isLevel = level >= 1 && level <= TUNING.campaignLevels;
    if (!isLevel) return <Row {...row} value={bestInWords(say, contest, best)} />;
    const detail = (
      <>
        <Stars count={starsFor(level, best.pieces)} /> {say(MENUS.points, { n: best.score })}
      </>
    );
    return <Row {...row} detail={detail} value={say(MENUS.pieceCount, { n: best.pieces })} />;
  }

  function sectionFor(category: Category): VNode | null {
    const own = keys.filter((key) => key.startsWith(`${category}/`));
    if (own.length === 0) return null;
    return (
      <section>
        {category !== 'standard' && <h2 class="small">{say(NAMES[category])}</h2>}
        {own.map(rowFor)}
      </section>
    );
  }

  return <>{CATEGORIES.map(sectionFor)}</>;
}

function History({ results }: { results: Result[] }): VNode {
  const shell = useShell();
  const { say } = shell;
  if (results.length === 0) return <p class="quiet">{say(RECORDS.noGames)}</p>;
  return (
    <>
      <div>
        {results.map((result) => (
          <Row
            key={result.id}
            name={
              result.mode === 'campaign' ? titleOf(say, result) : contestName(say, result.contest)
            }
            detail={circumstancesOf(shell, result)}
            value={resultInWords(say, result)}
            gameId={result.id}
          />
        ))}
      </div>
      <p class="quiet">{say(RECORDS.cap, { n: HISTORY_CAP })}</p>
    </>
  );
}

export function Records(): VNode {
  const { say, store, progress } = useShell();
  const [results, setResults] = useState<Result[] | null>(null);
  useEffect(() => void listResults(store).then(setResults), [progress]);
  return (
    <Page title={say(MENUS.records)}>
      <Pivot
        name="records"
        pages={[
          [say(RECORDS.bests), results && <Bests results={results} />],
          [say(RECORDS.history), results && <History results={results} />],
          [say(RECORDS.progress), results && <Plot results={results} />],
        ]}
      />
    </Page>
  );
}
