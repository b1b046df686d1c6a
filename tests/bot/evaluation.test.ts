import { expect, test } from 'vitest';
import { paperGame } from '../../scripts/bot/paper-game.ts';
import { seedsFrom } from '../../scripts/bot/flight.ts';
import { mean } from '../../scripts/bot/statistics.ts';
import { diggingValue, stackValue, landingValue } from '../../src/bot/evaluation.ts';
import { fieldOf, stackOf, imprintOf, land } from '../../src/bot/stack.ts';
import { DT_10 } from '../../src/bot/index.ts';
import { gameFrom } from '../engine/pictures.ts';

const only = (feature) =>
  Object.fromEntries(Object.keys(DT_10).map((name) => [name, Number(name === feature)]));

const snapshot = gameFrom(`
  .....
  .....
  #....
  #.#.#
  ..###
  #.#.#`).snapshot();

test.each([
  ['rowTransitions', 2 + 2 + 2 + 4 + 2 + 4],
  ['columnTransitions', 3 + 1 + 1 + 3 + 1],
  ['holes', 2],
  ['wells', 1 + 2 + 3 + 1 + 1],
  ['holeDepth', 2 + 1],
  ['rowsWithHoles', 2],
  ['diversity', 2],
  ['ripeRows', (1 + 3 ** 4) / 5 ** 4],
  ['crowding', 0],
])('the stack’s %s is %d', (feature, value) => {
  expect(stackValue(stackOf(snapshot), fieldOf(snapshot), only(feature))).toBeCloseTo(value);
});

test('an upright I that clears two rows lands at 1.5 and erodes four cells', () => {
  const game = gameFrom('.i../.i../.i../.i../..../#.##/#..#/#.##');
  const { landing, board } = game.snapshot();
  const imprint = imprintOf(landing, board.length);
  const result = land(stackOf(game.snapshot()), imprint, 4);
  expect(landingValue(imprint, result, only('landingHeight'))).toBe(1.5);
  expect(landingValue(imprint, result, only('erodedCells'))).toBe(4);
});

test('DT-10 clears thousands of rows in the paper’s game', () => {
  // So small a sample is good to about a half either way. `npm run bot:paper` plays 2,000 games.
  const rows = mean(seedsFrom(1, 12).map((seed) => paperGame(DT_10, seed)));
  expect(rows).toBeGreaterThan(2500);
  expect(rows).toBeLessThan(7500);
});

test('overburden is what covers the gaps of the top obstacle row, and half of the next', () => {
  expect(diggingValue(stackOf(snapshot), 2, only('overburden'))).toBe(2 + 1 / 2);
  expect(diggingValue(stackOf(snapshot), 0, only('overburden'))).toBe(0);
});
