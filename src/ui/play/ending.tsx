import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dateOf, rowOf, sceneOf } from '../../catalog/index.ts';
import { today } from '../../device/clock.ts';
import type { Replay, Snapshot } from '../../engine/index.ts';
import type { GameWords } from '../../locales/words.ts';
import { isLevelPassed } from '../../player/standing.ts';
import { onwardPlan } from '../../session/offers.ts';
import { retryPlan } from '../../session/plan.ts';
import type { Session } from '../../session/session.ts';
import { Confetti, Scene } from '../art/art.tsx';
import { Button } from '../components/button.tsx';
import { Panel } from '../components/panel.tsx';
import { useGames, useNavigation, useNotices, useWords } from '../contexts.ts';
import { gameName, marksOf, modeText } from '../describe.ts';
import { rivalName } from '../goals.ts';
import { useAtom, useBack, useRemembered } from '../hooks.ts';
import type { Route } from '../routes.ts';
import { useCeremony } from './ceremony.ts';
import { Finale, LevelPassed, Outcome, type StoryProps } from './ending-stories.tsx';

function verdictWord(t: GameWords, { status, mode }: Snapshot): string {
  const { won, lost } = modeText(t, mode);
  if (status === 'levelPassed') return t.ending.passed;
  if (status === 'over') return lost ?? t.ending.over;
  return status === 'won' || rowOf(mode).hasNoEnd ? (won ?? t.ending.finished) : t.ending.givenUp;
}

/** Whatever can be done next. The natural thing is the main button. */
function Actions({ session, snapshot }: StoryProps): VNode {
  const t = useWords();
  const { go, home, replace } = useNavigation();
  const { start } = useGames();
  const { notify } = useNotices();
  const { info, loop } = session;
  const { setup } = loop.game;
  const goesOn = snapshot.status === 'levelPassed';
  const isReal = info.purpose === 'standard';
  const onward = onwardPlan(loop.game, info);
  const date = dateOf(setup);

  const withReplay = (routeFor: (replay: Replay) => Route) => async (): Promise<void> => {
    const replay = await session.replay();
    if (replay) go(routeFor(replay));
    else notify('noReplay');
  };
  const retry = (
    <Button
      icon="restart"
      primary={!goesOn && !onward}
      onClick={() => start(retryPlan(loop.game, info))}
    >
      {isReal && date && date !== today() ? t.ending.todaysGame : t.ending.retry}
    </Button>
  );

  return (
    <>
      <Button icon="home" onClick={home}>
        {t.menus.home}
      </Button>
      <Button
        icon="hint"
        onClick={withReplay((replay) => ({ screen: 'coach', replay, since: snapshot.entry.time }))}
      >
        {t.play.coach}
      </Button>
      {!goesOn && (
        <>
          <Button icon="play" onClick={withReplay((replay) => ({ screen: 'viewer', replay }))}>
            {t.play.replay}
          </Button>
          <Button
            icon="backup"
            onClick={withReplay((replay) => ({ screen: 'sharing', replay, info }))}
          >
            {t.play.share}
          </Button>
        </>
      )}
      {retry}
      {goesOn && (
        <Button primary onClick={session.resume}>
          {t.ending.nextLevel}
        </Button>
      )}
      {onward && (
        <Button primary onClick={() => replace({ screen: 'intro', plan: onward })}>
          {t.ending.onward(
            onward.options.mode === setup.mode
              ? rivalName(t, onward.options)
              : modeText(t, onward.options.mode!).name,
          )}
        </Button>
      )}
    </>
  );
}

/** A passed level, a won game or a lost one, each with its ceremony. */
export function Ending({ session }: { session: Session }): VNode {
  const t = useWords();
  const { standing } = useAtom(session.state);
  const snapshot = session.loop.snapshot();
  const { status, mode, level, time } = snapshot;
  const [seenAt, setSeenAt] = useRemembered('ending', () => -1);
  const isGuarded = useCeremony(seenAt === time);
  // A Back that was meant to pause must not throw the ending away.
  useBack(isGuarded ? () => {} : null);
  useLayoutEffect(() => setSeenAt(time), []);

  const isWon = status === 'won' || status === 'levelPassed';
  const isFinale = status === 'won' && isLevelPassed(snapshot);
  const Story = isFinale ? Finale : status === 'levelPassed' ? LevelPassed : Outcome;
  const scene = sceneOf(mode, level);
  const props = { session, snapshot, standing };
  const marks = marksOf(t, session.info).join(' · ');
  const title = (
    <>
      <small>
        {isFinale ? modeText(t, mode).name : gameName(t, session.loop.game.setup, snapshot)}
      </small>{' '}
      {verdictWord(t, snapshot)}
    </>
  );
  const art = (
    <>
      <Scene name={scene} tone={isWon ? 'deep' : 'quiet'} />
      {(isWon || standing?.isNewBest) && <Confetti />}
    </>
  );

  return (
    <Panel
      title={title}
      kind={`ending ${isWon ? 'won tinted' : status === 'over' ? 'lost' : 'left'}${Story === Outcome ? ' outcome' : ''}`}
      scene={scene}
      isGuarded={isGuarded}
      art={art}
      actions={<Actions {...props} />}
    >
      {marks && <p>{marks}</p>}
      <Story {...props} />
    </Panel>
  );
}
