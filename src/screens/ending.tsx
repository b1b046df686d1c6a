import type { VNode } from 'preact';
import { starsFor, type Replay, type Snapshot } from '../engine/index.ts';
import { ENDING } from '../locales/ending.ts';
import type { Phrase } from '../locales/language.ts';
import { MENUS } from '../locales/menus.ts';
import { PLAY } from '../locales/play.ts';
import { clockTime, marksOf, showsClock } from './figures.ts';
import { Coach, Sharing, Viewer } from './on-demand.tsx';
import { Button } from './parts/button.tsx';
import { useGuard } from './parts/guard.ts';
import { Panel } from './parts/panel.tsx';
import { Stars } from './parts/stars.tsx';
import { Facts } from './parts/tile.tsx';
import { useShell, type Plan, type Round } from './shell.ts';

function headingOf({ status, mode }: Snapshot): Phrase {
  if (status === 'levelPassed') return ENDING.levelPassed;
  if (status === 'over') return ENDING.over;
  if (status === 'won' && mode === 'campaign') return ENDING.campaignWon;
  return status === 'won' && mode === 'versus' ? ENDING.matchWon : ENDING.finished;
}

/** The same level with the score that it was entered with, on a fresh deal unless the deal is the point. */
function retryOf({ loop, info }: Round): Plan {
  const { seed, start, speed, spinnerChance, ...setup } = loop.game.setup;
  const { level, score } = loop.snapshot().entry;
  const { id, purpose, ...marks } = info;
  const keepsDeal = setup.mode === 'daily' || marks.toBeat !== null;
  const options = { ...setup, level, score, seed: keepsDeal ? seed : undefined };
  if (purpose !== 'standard')
    return { purpose, marks, options: { ...options, speed, spinnerChance } };
  // A standard game takes its speed from the settings afresh. Points won with help stay marked.
  return { purpose, options, marks: marks.assisted && score > 0 ? { assisted: true } : {} };
}

/** A passed level, a won game or a lost one. */
export function Ending({ round }: { round: Round }): VNode {
  const { say, go, home, start, notify } = useShell();
  const isGuarded = useGuard();
  const { info, loop, isNewBest } = round;
  const snapshot = loop.snapshot();
  const { status, mode, level, score, lines, pieces, time, entry } = snapshot;
  const goesOn = status === 'levelPassed';
  const isPassed = goesOn || (status === 'won' && mode === 'campaign');
  const marks = [...(isNewBest ? [say(ENDING.newBest)] : []), ...marksOf(say, info)];

  const withReplay = (screenFor: (replay: Replay) => VNode) => async (): Promise<void> => {
    const replay = await round.replay();
    if (replay) go(screenFor(replay));
    else notify('noReplay');
  };

  return (
    <Panel title={say(headingOf(snapshot), { n: level })} isSudden isGuarded={isGuarded}>
      <p class="marks">
        {isPassed && <Stars count={starsFor(level, pieces - entry.pieces)} />} {marks.join(' · ')}
      </p>
      <Facts
        facts={[
          [say(PLAY.score), score],
          info.toBeat !== null && [say(MENUS.toBeat), info.toBeat],
          [say(PLAY.pieces), goesOn ? pieces - entry.pieces : pieces],
          !goesOn && [say(PLAY.lines), lines],
          [say(PLAY.time), clockTime(goesOn ? time - entry.time : time, showsClock(mode) ? 2 : 0)],
        ]}
      />
      {goesOn && <p>{say(ENDING.freshBoard)}</p>}
      <div class="buttons">
        <Button onClick={home}>{say(MENUS.home)}</Button>
        <Button
          onClick={withReplay((replay) => (
            <Coach replay={replay} />
          ))}
        >
          {say(PLAY.coach)}
        </Button>
        {!goesOn && (
          <>
            <Button
              onClick={withReplay((replay) => (
                <Viewer replay={replay} />
              ))}
            >
              {say(PLAY.replay)}
            </Button>
            <Button
              onClick={withReplay((replay) => (
                <Sharing replay={replay} info={info} />
              ))}
            >
              {say(PLAY.share)}
            </Button>
          </>
        )}
      </div>
      <Button primary onClick={goesOn ? round.resume : () => start(retryOf(round))}>
        {say(goesOn ? ENDING.nextLevel : ENDING.retry)}
      </Button>
    </Panel>
  );
}
