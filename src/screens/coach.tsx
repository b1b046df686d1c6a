import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Mistake } from '../bot/index.ts';
import { isEmptyRow, replayUpTo, type Cell, type Replay } from '../engine/index.ts';
import { COACH, REASONS } from '../locales/bot.ts';
import { PLAY } from '../locales/play.ts';
import { Still } from './parts/board.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { useShell } from './shell.ts';
import './styles/forms.css';

/** One placement, on a board that is cropped to just above everything on it. */
function Placed({ mistake, which }: { mistake: Mistake; which: 'played' | 'better' }): VNode {
  const { say } = useShell();
  const { board, played, better } = mistake;
  const groundTop = board.findIndex((row) => !isEmptyRow(row));
  const tops = [...played.cells, ...better.cells].map(([, y]) => y);
  const top = Math.max(0, Math.min(...tops, groundTop < 0 ? board.length : groundTop) - 1);
  const cells = mistake[which].cells.map(([x, y]): Cell => [x, y - top]);
  return (
    <figure>
      <div class="picture" style={{ aspectRatio: `${board[0]!.length} / ${board.length - top}` }}>
        <Still
          scene={{ board: board.slice(top), piece: { kind: mistake[which].kind, cells } }}
          outlines={[{ cells }]}
        />
      </div>
      <figcaption class="quiet">{say(COACH[which])}</figcaption>
    </figure>
  );
}

export function Coach({ replay }: { replay: Replay }): VNode {
  const { say, bot, start } = useShell();
  const [mistakes, setMistakes] = useState<Mistake[] | null>(null);
  useEffect(
    () => void bot().then(async ({ review }) => setMistakes(await review(replay))),
    [replay],
  );

  const tryAgain = ({ moment }: Mistake): Promise<void> =>
    start({ options: replay.options, purpose: 'practice', from: replayUpTo(replay, moment) });

  return (
    <Page title={say(PLAY.coach)}>
      <p role="status">
        {!mistakes ? say(COACH.thinking) : mistakes.length === 0 && say(COACH.flawless)}
      </p>
      {mistakes?.map((mistake) => (
        <section class="mistake">
          <h2>{say(COACH.piece, { n: mistake.number })}</h2>
          <p>{say(REASONS[mistake.reason.type], { n: mistake.reason.count })}</p>
          <Placed mistake={mistake} which="played" />
          <Placed mistake={mistake} which="better" />
          <Button onClick={() => tryAgain(mistake)}>{say(COACH.tryAgain)}</Button>
        </section>
      ))}
    </Page>
  );
}
