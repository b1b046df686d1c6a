import { expect, test } from 'vitest';
import { guardDrops } from '../../src/session/drop-guard.ts';
import { fakeGame } from '../input/fake-game.ts';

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
  const game = fakeGame();
  game.nextPiece(timedOutAt);
  expect(guardDrops(game).press(action, time)).toBe(goesThrough);
  expect(game.pressed).toEqual(goesThrough ? [action] : []);
});
