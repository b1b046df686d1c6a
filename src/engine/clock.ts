import { lockIfDue } from './locking.ts';
import { isResting, rotate, step } from './motion.ts';
import { nextBeatAfter, nextFallAfter } from './pace.ts';
import type { Play } from './state.ts';

/** When something next happens by itself on this board; Infinity when nothing will. */
export function dueAt(play: Play): number {
  const { piece, time, alarm } = play.state;
  if (!piece) return Infinity;
  const pieceDue = isResting(play, piece)
    ? (piece.lockAt ?? Infinity)
    : Math.min(nextFallAfter(play, piece, time), nextBeatAfter(play, piece, time));
  return Math.min(pieceDue, alarm ?? Infinity);
}

/** Does what falls on the present millisecond, in the rules' order: spin, fall, lock, alarm. */
export function tick(play: Play): void {
  const { state } = play;
  const { piece, time } = state;
  if (!piece) return;
  if (nextBeatAfter(play, piece, time - 1) === time && !isResting(play, piece)) {
    rotate(play, piece, 'turn', 'beat');
  }
  if (nextFallAfter(play, piece, time - 1) === time) step(play, piece, 'fall');
  lockIfDue(play);
  if (state.alarm === time && state.piece) {
    state.alarm = null;
    play.mode.onAlarm?.(play);
    lockIfDue(play);
  }
}
