import type { Action } from '../../src/engine/index.ts';
import type { GestureOptions } from '../../src/input/gestures.ts';

export const OPTIONS: GestureOptions = {
  cellPx: 22,
  flickSpeed: 0.5,
  swipeUp: 'hold',
  leftTapTurnsBack: false,
  middleX: 195,
  bottomEdge: 820,
};

/** A one-cell piece in an empty well, with `room` columns on either side of it. */
export function fakeSeat({ room = 7, floor = 24 } = {}) {
  const seat = {
    id: 1,
    x: 0,
    y: 0,
    timedOutAt: null as number | null,
    isLive: true,
    /** The presses that changed something. */
    pressed: [] as Action[],
    count: (action: Action) => seat.pressed.filter((each) => each === action).length,
    nextPiece(timedOutAt: number | null = null) {
      Object.assign(seat, { id: seat.id + 1, x: 0, y: 0, timedOutAt });
    },
    pieceAt: () => (seat.isLive ? { id: seat.id, timedOutAt: seat.timedOutAt } : null),
    press(action: Action) {
      const x = seat.x + Number(action === 'right') - Number(action === 'left');
      const y = seat.y + Number(action === 'down');
      if (!seat.isLive || Math.abs(x) > room || y > floor) return false;
      Object.assign(seat, { x, y });
      seat.pressed.push(action);
      if (action === 'drop' || action === 'hold') seat.nextPiece();
      return true;
    },
  };
  return seat;
}
