import type { Seat } from './seat.ts';

/** Nobody sees a new piece and decides to drop it this quickly. */
const GUARD_MS = 300;

/** Refuses a drop that was meant for a piece which the timer has only just fixed. */
export function guardDrops(seat: Seat): Seat {
  function isTooSoon(time: number): boolean {
    return time - (seat.pieceAt(time)?.timedOutAt ?? -Infinity) < GUARD_MS;
  }
  return {
    pieceAt: (time) => seat.pieceAt(time),
    press: (action, time) => !(action === 'drop' && isTooSoon(time)) && seat.press(action, time),
  };
}
