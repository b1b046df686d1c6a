import type { ComponentChildren, VNode } from 'preact';
import type { Replay, Snapshot } from '../engine/index.ts';
import { MENUS } from '../locales/menus.ts';
import { SETUP } from '../locales/modes.ts';
import { PLAY } from '../locales/play.ts';
import { VIEWER } from '../locales/replays.ts';
import { splitsOf } from '../player/splits.ts';
import { clockTime, titleOf } from './figures.ts';
import { Intro } from './intro.tsx';
import { Coach, Viewer } from './on-demand.tsx';
import { Still } from './parts/board.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Facts } from './parts/tile.tsx';
import { useShell } from './shell.ts';
import './styles/forms.css';

interface ReplayPageProps {
  replay: Replay;
  /** From playing the replay again. */
  result: Snapshot;
  note: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A finished game, the player's own or a shared one: its result, and what can be done with it. */
export function ReplayPage({ replay, result, note, children }: ReplayPageProps): VNode {
  const { say, go } = useShell();
  const { options } = replay;

  function race(): void {
    const marks = { toBeat: result.score, pace: splitsOf(replay) };
    go(<Intro plan={{ options, purpose: 'practice', marks }} />);
  }

  return (
    <Page title={titleOf(say, result)}>
      <Facts
        facts={[
          [say(PLAY.score), result.score],
          !!options.score && [say(VIEWER.headStart), options.score],
          [say(PLAY.lines), result.lines],
          [say(PLAY.time), clockTime(result.time, 2)],
          [
            say(MENUS.board),
            `${say(SETUP[result.rules])} ${result.board.length} × ${result.board[0]!.length}`,
          ],
          options.speed !== 100 && [
            say(MENUS.speed),
            options.speed ? `${options.speed}%` : say(MENUS.waits),
          ],
        ]}
      />
      <p class="quiet">
        {note} {options.start && say(VIEWER.setPosition)}
      </p>
      <div class="last-board">
        <Still scene={result} />
      </div>
      <div class="buttons">
        {children}
        <Button onClick={() => go(<Coach replay={replay} />)}>{say(PLAY.coach)}</Button>
        <Button onClick={race}>{say(VIEWER.race)}</Button>
      </div>
      <Button primary onClick={() => go(<Viewer replay={replay} />)}>
        {say(VIEWER.watch)}
      </Button>
    </Page>
  );
}
