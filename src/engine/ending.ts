import { emptyRows } from './board.ts';
import type { Play, Status } from './state.ts';

/** Stops play. In a match, the opponent gets the opposite result. */
export function finish(play: Play, status: Exclude<Status, 'playing'>): void {
  if (play.state.status !== 'playing') return;
  play.state.status = status;
  play.state.piece = null;
  play.emit({ type: status });
  if (play.opponent) finish(play.opponent, status === 'over' ? 'won' : 'over');
}

/** The stack has reached the top. Says whether play goes on. */
export function reachTop(play: Play): boolean {
  const { state, mode } = play;
  if (!mode.wipesAtTop) {
    finish(play, 'over');
    return false;
  }
  state.board = emptyRows(state.board.length, state.setup.columns);
  state.obstacleRows = 0;
  play.emit({ type: 'wiped' });
  return true;
}

/** For a mode's `onFixed`: wins once the mode's progress is complete. */
export function winAtGoal(play: Play): void {
  const progress = play.mode.progress?.(play.state);
  if (progress?.of && progress.done >= progress.of) finish(play, 'won');
}
