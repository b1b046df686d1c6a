import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createGame, starLimits } from '../engine/index.ts';
import { MENUS, NAMES } from '../locales/menus.ts';
import { slotOf } from '../player/game-info.ts';
import { summaryOf, titleOf } from './figures.ts';
import { GivingUp, Watch } from './on-demand.tsx';
import { Still } from './parts/board.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Facts, type Fact } from './parts/tile.tsx';
import { useShell, type Plan } from './shell.ts';

interface IntroProps {
  plan: Plan;
  /** What a mode has to add: facts, and above them, its words and choices. */
  facts?: (Fact | false | undefined)[];
  children?: ComponentChildren;
}

/** What a game will be like, and the button that starts it. */
export function Intro({ plan, facts = [], children }: IntroProps): VNode {
  const { say, go, start, resume, saved, optionsFor, settings } = useShell();
  const [isAsking, setAsking] = useState(false);
  const snapshot = createGame(optionsFor(plan)).snapshot();
  const { mode, level, target, fallMicros, obstacleRows, spinnerChance, board } = snapshot;
  const slot = slotOf({ id: '', purpose: plan.purpose }, mode);
  const earlier = saved.find((game) => game.slot === slot);
  const rowsASecond = fallMicros && (1e6 / fallMicros).toFixed(fallMicros < 1e5 ? 0 : 1);
  const speed = rowsASecond ? say(MENUS.rowsASecond, { n: rowsASecond }) : say(MENUS.waits);

  if (isAsking && earlier) {
    return (
      <main>
        <GivingUp
          game={summaryOf(say, earlier.info, earlier.snapshot)}
          onAnswer={(isYes) => (isYes ? start(plan) : setAsking(false))}
        />
      </main>
    );
  }
  return (
    <Page title={titleOf(say, snapshot)}>
      {children}
      <Facts
        facts={[
          target !== null && [say(MENUS.target), say(MENUS.points, { n: target })],
          [
            say(MENUS.speed),
            settings.slow && fallMicros ? `${speed} · ${say(NAMES.assisted)}` : speed,
          ],
          obstacleRows > 0 && [say(MENUS.obstacleRows), obstacleRows],
          spinnerChance > 0 && [say(MENUS.spinnerChance), `${spinnerChance}%`],
          target !== null && [
            say(MENUS.threeStars),
            say(MENUS.atMost, { n: starLimits(level)[0] }),
          ],
          plan.purpose !== 'standard' && [
            say(MENUS.board),
            `${board.length} × ${board[0]!.length}`,
          ],
          !!plan.marks?.toBeat && [say(MENUS.toBeat), plan.marks.toBeat],
          ...facts,
        ]}
      />
      {spinnerChance > 0 && <p class="quiet">{say(MENUS.spinnerNote)}</p>}
      {plan.purpose === 'practice' && <p class="quiet">{say(MENUS.practiceNote)}</p>}
      <Still scene={{ board }} />
      <div class="buttons">
        <Button onClick={() => go(<Watch options={plan.options} />)}>{say(MENUS.watch)}</Button>
        {earlier && <Button onClick={() => resume(slot)}>{say(MENUS.resume)}</Button>}
      </div>
      <Button primary onClick={() => (earlier ? setAsking(true) : start(plan))}>
        {say(MENUS.play)}
      </Button>
    </Page>
  );
}
