import type { VNode } from 'preact';
import { rowOf, starsOf } from '../../catalog/index.ts';
import type { Snapshot } from '../../engine/index.ts';
import { levelTotals, type Standing } from '../../player/standing.ts';
import { starTotal } from '../../player/stars.ts';
import type { Session } from '../../session/session.ts';
import { Scene } from '../art/art.tsx';
import { Stars } from '../components/stars.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { leftToDo, type Reading } from '../goals.ts';
import { BestLine, Details, Totals } from './ending-figures.tsx';

export interface StoryProps {
  session: Session;
  snapshot: Snapshot;
  standing: Standing | null;
}

export function Lead({ reading: [figure, caption] }: { reading: Reading }): VNode {
  return (
    <p class="lead">
      <b style={{ '--letters': figure.length }}>{figure}</b> {caption}
    </p>
  );
}

export function LevelPassed(props: StoryProps): VNode {
  const t = useWords();
  const { session, snapshot, standing } = props;
  const { mode, level, entry } = snapshot;
  const totals = levelTotals(snapshot);
  const stars = starsOf(mode, level, totals.pieces);
  const nextLimit = rowOf(mode).levels!.starLimits(level)[2 - stars];
  return (
    <>
      <Stars count={stars} />
      <p class="near">
        {nextLimit ? t.ending.fewerFor(totals.pieces - nextLimit, stars + 1) : t.ending.allStars}
      </p>
      <Totals totals={totals} without={['lines']} />
      <BestLine standing={standing} />
      <Details session={session} since={entry.time} />
      <p>{t.ending.freshBoard}</p>
    </>
  );
}

/** The last level is passed: every scene of the way, and the whole run's figures. */
export function Finale(props: StoryProps): VNode {
  const t = useWords();
  const { session, snapshot, standing } = props;
  const { mode, level, score } = snapshot;
  const { won, of } = starTotal(useProfile().progress, mode);
  return (
    <>
      <div class="scenes">
        {rowOf(mode).scenes.map((scene, place) => (
          <div style={{ '--place': place }}>
            <Scene name={scene} tone="vivid" viewBox="40 50 120 100" />
          </div>
        ))}
      </div>
      <Lead reading={[t.format.number(score), t.left.scored(score)]} />
      <p class="run">
        <Stars count={starsOf(mode, level, levelTotals(snapshot).pieces)} />{' '}
        {session.info.purpose === 'standard' && t.ending.starsInAll(won, of)}
      </p>
      <BestLine standing={standing} />
      <Totals totals={snapshot} without={['score']} />
      <Details session={session} since={-1} />
      <p>{t.ending.whatNext}</p>
    </>
  );
}

/** Leads with the figure that the mode is about, or with how near the goal was. */
export function Outcome(props: StoryProps): VNode {
  const t = useWords();
  const { session, snapshot, standing } = props;
  const { mode, status, progress } = snapshot;
  const { ranking, levels } = rowOf(mode);
  const isShort = status !== 'won' && (levels || ranking.best === 'least');
  const share = status !== 'won' && progress?.of ? progress.done / progress.of : null;
  const { measure } = ranking;

  function lead(): Reading {
    if (isShort)
      return progress?.of
        ? [
            leftToDo(t, snapshot)[0],
            t.ending.short[progress.unit === 'points' ? 'points' : 'rows'](
              progress.of - progress.done,
            ),
          ]
        : leftToDo(t, snapshot);
    if (measure === 'time') return [t.format.clock(snapshot.time, 2), ''];
    return [
      t.format.number(snapshot[measure]),
      t.left[measure === 'score' ? 'scored' : 'cleared'](snapshot[measure]),
    ];
  }

  return (
    <>
      <Lead reading={lead()} />
      {share !== null && (
        <div class="meter">
          <i style={{ transform: `scaleX(${share})` }} />
        </div>
      )}
      <BestLine standing={standing} />
      <Totals totals={snapshot} without={[isShort ? 'lines' : measure]} />
      <Details session={session} since={-1} />
    </>
  );
}
