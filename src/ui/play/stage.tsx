import type { ComponentChildren, VNode } from 'preact';
import { sceneOf } from '../../catalog/index.ts';
import type { GameOptions } from '../../engine/index.ts';
import type { Feed } from '../../session/feed.ts';
import { sceneColours } from '../art/scenes.ts';
import { Board, Preview, Still, type BoardProps } from '../components/board.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { pieceName } from '../describe.ts';
import { rivalName } from '../goals.ts';
import { useFeed, useRoom } from '../hooks.ts';
import { Callout } from './callout.tsx';

/** A strip of buttons, with its gap. */
const STRIP_PX = 56;

function RivalBoard({ feed, name }: { feed: Feed; name: string }): VNode {
  const t = useWords();
  const picture = useFeed(feed, ({ rival }) => {
    const { board, piece, obstacleRows } = rival!;
    return { board, piece, obstacleRows };
  });
  return (
    <div class="rival" role="img" aria-label={t.play.boardOf(name)}>
      <small>{name}</small>
      <Still picture={picture} />
    </div>
  );
}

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
  const t = useWords();
  const { hand } = useProfile().settings;
  const [stage, width, height] = useRoom();
  const { board: rows, rival, mode, level } = board.feed.snapshot();
  const cellIn = (w: number, h: number): number => Math.min(w / rows[0]!.length, h / rows.length);
  const isBeside = rival || cellIn(width - STRIP_PX, height) > cellIn(width, height - STRIP_PX);

  return (
    <div
      class={`stage ${hand}${isBeside ? ' beside' : ''}`}
      style={sceneColours(sceneOf(mode, level))}
      ref={stage}
    >
      <Board {...board} />
      <div class="strip">
        {rival && <RivalBoard feed={board.feed} name={rivalName(t, options)} />}
        {gauge}
        {options.hold && <HoldBox feed={board.feed} />}
        {children}
      </div>
      <Callout feed={board.feed} />
    </div>
  );
}
