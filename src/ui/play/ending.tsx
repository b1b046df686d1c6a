import type { VNode } from 'preact';
import { rowOf, starsOf } from '../../catalog/index.ts';
import type { Replay, Snapshot } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import { retryPlan } from '../../session/plan.ts';
import type { Session } from '../../session/session.ts';
import { Button } from '../components/button.tsx';
import { Panel } from '../components/panel.tsx';
import { Stars } from '../components/stars.tsx';
import { Facts } from '../components/tile.tsx';
import { useGames, useNavigation, useNotices, useWords } from '../contexts.ts';
import { marksOf, modeText } from '../describe.ts';
import { useAtom } from '../hooks.ts';
import type { Route } from '../routes.ts';
import { useGuard } from './guard.ts';

function headingOf(t: Words, { status, mode, level }: Snapshot): string {
  if (status === 'levelPassed') return t.ending.levelPassed(level);
  if (status === 'over') return t.ending.over;
  return (status === 'won' && modeText(t, mode).won) || t.ending.finished;
}

/** A passed level, a won game or a lost one. */
export function Ending({ session }: { session: Session }): VNode {
  const t = useWords();
  const { go, home } = useNavigation();
  const { start } = useGames();
  const { notify } = useNotices();
  const isGuarded = useGuard();
  const { info, loop } = session;
  const { isNewBest } = useAtom(session.state);
  const snapshot = loop.snapshot();
  const { status, mode, level, score, lines, pieces, time, entry } = snapshot;
  const goesOn = status === 'levelPassed';
  const isPassed = goesOn || (status === 'won' && rowOf(mode).levels);
  const marks = [...(isNewBest ? [t.ending.newBest] : []), ...marksOf(t, info)];

  const withReplay = (routeFor: (replay: Replay) => Route) => async (): Promise<void> => {
    const replay = await session.replay();
    if (replay) go(routeFor(replay));
    else notify('noReplay');
  };

  return (
    <Panel title={headingOf(t, snapshot)} isSudden isGuarded={isGuarded}>
      <p class="marks">
        {isPassed && <Stars count={starsOf(mode, level, pieces - entry.pieces)} />}{' '}
        {marks.join(' · ')}
      </p>
      <Facts
        facts={[
          [t.play.score, score],
          info.toBeat !== null && [t.menus.toBeat, info.toBeat],
          [t.play.pieces, goesOn ? pieces - entry.pieces : pieces],
          !goesOn && [t.play.lines, lines],
          [
            t.play.time,
            t.format.clock(goesOn ? time - entry.time : time, rowOf(mode).showsClock ? 2 : 0),
          ],
        ]}
      />
      {goesOn && <p>{t.ending.freshBoard}</p>}
      <div class="buttons">
        <Button onClick={home}>{t.menus.home}</Button>
        <Button onClick={withReplay((replay) => ({ screen: 'coach', replay }))}>
          {t.play.coach}
        </Button>
        {!goesOn && (
          <>
            <Button onClick={withReplay((replay) => ({ screen: 'viewer', replay }))}>
              {t.play.replay}
            </Button>
            <Button onClick={withReplay((replay) => ({ screen: 'sharing', replay, info }))}>
              {t.play.share}
            </Button>
          </>
        )}
      </div>
      <Button primary onClick={goesOn ? session.resume : () => start(retryPlan(loop.game, info))}>
        {goesOn ? t.ending.nextLevel : t.ending.retry}
      </Button>
    </Panel>
  );
}
