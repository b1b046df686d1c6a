import type { LiveGame } from './live-game.ts';

/** Nobody sees a new piece and decides to drop it this quickly. */
const GUARD_MS = 300;

/** Refuses a drop that was meant for a piece which the timer has only just fixed. */
export function guardDrops(game: LiveGame): LiveGame {
  function isTooSoon(time: number): boolean {
    return time - (game.pieceAt(time)?.timedOutAt ?? -Infinity) < GUARD_MS;
  }
  return {
    pieceAt: (time) => game.pieceAt(time),
    press: (action, time) => !(action === 'drop' && isTooSoon(time)) && game.press(action, time),
  };
}
