import type { ComponentChildren, VNode } from 'preact';
import { Callout } from '../on-demand.tsx';
import { useShell } from '../shell.ts';
import { Board, RivalBoard, useRoom, type BoardProps } from './board.tsx';

/** A strip of buttons, with its gap. */
const STRIP_PX = 52;

interface StageProps extends BoardProps {
  /** Buttons that stand beside the board or below it, whichever leaves it larger. */
  children?: ComponentChildren;
}

/** The board, with its callouts, the rival's board and a strip of buttons. */
export function Stage({ children, ...board }: StageProps): VNode {
  const { hand } = useShell().settings;
  const [stage, width, height] = useRoom();
  const { board: rows, rival } = board.feed.snapshot();
  const cellIn = (w: number, h: number): number => Math.min(w / rows[0]!.length, h / rows.length);
  const isBeside = rival || cellIn(width - STRIP_PX, height) > cellIn(width, height - STRIP_PX);
  const isSlim = rows[0]!.length <= 0.6 * rows.length;
  return (
    <div class={`stage ${hand}${isBeside ? ' beside' : ''}${isSlim ? ' slim' : ''}`} ref={stage}>
      <Board {...board} />
      <div class="strip">
        {rival && <RivalBoard feed={board.feed} />}
        {children}
      </div>
      <Callout feed={board.feed} />
    </div>
  );
}
