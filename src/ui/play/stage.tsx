import type { ComponentChildren, VNode } from 'preact';
import type { Feed } from '../../session/feed.ts';
import { Board, Still, type BoardProps } from '../components/board.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { useFeed, useRoom } from '../hooks.ts';
import { Callout } from './callout.tsx';

/** A strip of buttons, with its gap. */
const STRIP_PX = 52;

function RivalBoard({ feed }: { feed: Feed }): VNode {
  const t = useWords();
  const picture = useFeed(feed, ({ rival }) => ({ board: rival!.board, piece: rival!.piece }));
  return (
    <div class="rival" role="img" aria-label={t.play.rival}>
      <Still picture={picture} />
    </div>
  );
}

interface StageProps extends BoardProps {
  /** Buttons that stand beside the board or below it, whichever leaves it larger. */
  children?: ComponentChildren;
}

/** The board, with its callouts, the rival's board and a strip of buttons. */
export function Stage({ children, ...board }: StageProps): VNode {
  const { hand } = useProfile().settings;
  const [stage, width, height] = useRoom();
  const { board: rows, rival } = board.feed.snapshot();
  const cellIn = (w: number, h: number): number => Math.min(w / rows[0]!.length, h / rows.length);
  const isBeside = rival || cellIn(width - STRIP_PX, height) > cellIn(width, height - STRIP_PX);
  return (
    <div class={`stage ${hand}${isBeside ? ' beside' : ''}`} ref={stage}>
      <Board {...board} />
      <div class="strip">
        {rival && <RivalBoard feed={board.feed} />}
        {children}
      </div>
      <Callout feed={board.feed} />
    </div>
  );
}
