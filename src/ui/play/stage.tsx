import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { sceneOf } from '../../catalog/index.ts';
import type { GameOptions } from '../../engine/index.ts';
import type { Feed } from '../../session/feed.ts';
import { sceneColours } from '../art/scenes.ts';
import { Board, Preview, type BoardProps } from '../components/board.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { pieceName } from '../describe.ts';
import { useFeed, useRoom } from '../hooks.ts';
import { Callout } from './callout.tsx';
import { CompanyContext } from './company.ts';

/** A strip of buttons, with its gap. */
const STRIP_PX = 56;

function HoldBox({ feed }: { feed: Feed }): VNode {
  const t = useWords();
  const { held, heldSpinner, canHold } = useFeed(
    feed,
    ({ held, heldSpinner = false, canHold }) => ({ held, heldSpinner, canHold }),
  );
  return (
    <button
      class={canHold ? 'icon-button held' : 'icon-button held used'}
      data-control="hold"
      aria-label={`${t.controls.hold} ${held ? pieceName(t, { kind: held, spinner: heldSpinner }) : ''}`}
    >
      {held ? (
        <Preview piece={{ kind: held, spinner: heldSpinner }} cellPx={10} />
      ) : (
        t.controls.hold
      )}
    </button>
  );
}

interface StageProps extends BoardProps {
  options: GameOptions;
  /** Stands before the buttons. */
  gauge?: ComponentChildren;
  /** Buttons that stand beside the board or below it, whichever leaves it larger. */
  children?: ComponentChildren;
}

/** The board, with its callouts, the rival's board, the hold box and a strip of buttons. */
export function Stage({ options, gauge, children, ...board }: StageProps): VNode {
  const company = useContext(CompanyContext);
  const { hand } = useProfile().settings;
  const [stage, width, height] = useRoom();
  const { board: rows, mode, level } = board.feed.snapshot();
  const cellIn = (w: number, h: number): number => Math.min(w / rows[0]!.length, h / rows.length);
  const isBeside =
    company.board || cellIn(width - STRIP_PX, height) > cellIn(width, height - STRIP_PX);

  return (
    <div
      class={`stage ${hand}${isBeside ? ' beside' : ''}`}
      style={sceneColours(sceneOf(mode, level))}
      ref={stage}
    >
      <Board {...board} extra={company.extra?.(board.extra) ?? board.extra} />
      <div class="strip">
        {company.board}
        {gauge}
        {options.hold && <HoldBox feed={board.feed} />}
        {children}
      </div>
      <Callout feed={board.feed} />
    </div>
  );
}
