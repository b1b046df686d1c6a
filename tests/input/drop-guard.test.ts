import { expect, test } from 'vitest';
import { guardDrops } from '../../src/input/drop-guard.ts';
import { fakeSeat } from './fake-seat.ts';

test.each([
  [
    'a drop made before the timer fixed a piece, but heard after, is refused',
    1000,
    'drop',
    990,
    false,
  ],
  ['a drop just after the timer fixed a piece is refused', 1000, 'drop', 1299, false],
  ['a drop after time to look goes through', 1000, 'drop', 1300, true],
  ['a move just after the timer fixed a piece goes through', 1000, 'left', 1001, true],
  ['a drop straight after a drop goes through', null, 'drop', 0, true],
] as const)('%s', (_, timedOutAt, action, time, goesThrough) => {
  const seat = fakeSeat();
  seat.nextPiece(timedOutAt);
  expect(guardDrops(seat).press(action, time)).toBe(goesThrough);
  expect(seat.pressed).toEqual(goesThrough ? [action] : []);
});
