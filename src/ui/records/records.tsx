import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { parseContest, rowOf, starsOf } from '../../catalog/index.ts';
import { CATEGORIES, type Category } from '../../player/game-info.ts';
import { HISTORY_CAP } from '../../player/history.ts';
import type { Result } from '../../player/result.ts';
import { Icon } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Pivot } from '../components/pivot.tsx';
import { Stars } from '../components/stars.tsx';
import { useNavigation, useProfile, useWords } from '../contexts.ts';
import { bestInWords, circumstancesOf, contestName, resultInWords, titleOf } from '../describe.ts';
import { useRemembered } from '../hooks.ts';
import type { WithArchive } from './archive.ts';
import { Plot } from './plot.tsx';

interface RowProps {
  name: string;
  detail?: VNode | string;
  value: string;
  /** The game in the history that the row opens, if any. */
  gameId?: string;
}

function Row({ name, detail, value, gameId }: RowProps): VNode {
  const { go } = useNavigation();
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
    <button class="row record" onClick={() => go({ screen: 'pastGame', id: gameId })}>
      {cells}
      <Icon name="right" />
    </button>
  );
}

function Bests({ results }: { results: Result[] }): VNode {
  const t = useWords();
  const { progress } = useProfile();
  const keys = Object.keys(progress.bests).sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  if (keys.length === 0) return <p class="quiet">{t.records.none}</p>;

  function rowFor(key: string): VNode {
    const best = progress.bests[key]!;
    const contest = key.split('/')[1]!;
    const row = {
      name: contestName(t, contest),
      // A campaign that is still being played is not in the history yet.
      gameId: results.find(({ id }) => id === best.gameId)?.id,
    };
    const { mode, level = 0 } = parseContest(contest);
    const stars = starsOf(mode, level, best.pieces);
    if (stars === 0) return <Row {...row} value={bestInWords(t, contest, best)} />;
    const detail = (
      <>
        <Stars count={stars} /> {t.units.points(best.score)}
      </>
    );
    return <Row {...row} detail={detail} value={t.units.pieces(best.pieces)} />;
  }

  function sectionFor(category: Category): VNode | null {
    const own = keys.filter((key) => key.startsWith(`${category}/`));
    if (own.length === 0) return null;
    return (
      <section>
        {category !== 'standard' && <h2 class="small">{t.marks[category]}</h2>}
        {own.map(rowFor)}
      </section>
    );
  }

  return <>{CATEGORIES.map(sectionFor)}</>;
}

function History({ results }: { results: Result[] }): VNode {
  const t = useWords();
  if (results.length === 0) return <p class="quiet">{t.records.noGames}</p>;
  return (
    <>
      <div>
        {results.map((result) => (
          <Row
            key={result.id}
            name={rowOf(result.mode).levels ? titleOf(t, result) : contestName(t, result.contest)}
            detail={circumstancesOf(t, result)}
            value={resultInWords(t, result)}
            gameId={result.id}
          />
        ))}
      </div>
      <p class="quiet">{t.records.cap(HISTORY_CAP)}</p>
    </>
  );
}

export function Records({ archive }: WithArchive): VNode {
  const t = useWords();
  const { progress } = useProfile();
  const [results, setResults] = useRemembered<Result[] | null>('results', () => null);
  useEffect(() => void archive.results().then(setResults), [progress]);
  return (
    <Page title={t.menus.records}>
      <Pivot
        pages={[
          [t.records.bests, results && <Bests results={results} />],
          [t.records.history, results && <History results={results} />],
          [t.records.progress, results && <Plot results={results} />],
        ]}
      />
    </Page>
  );
}
