// Checks the evaluator against the published figure for DT-10.
import { DT_10 } from '../../src/bot/index.ts';
import { seedsFrom } from './flight.ts';
import { paperGame } from './paper-game.ts';
import { fail } from './report.ts';
import { margin, mean } from './statistics.ts';

const GAMES = 2000;
const PUBLISHED = 5000;
const TOLERANCE = 0.1;

const rows = seedsFrom(1, GAMES).map((seed) => paperGame(DT_10, seed));
const [low, high] = [-1, 1].map((side) => Math.round(mean(rows) + side * margin(rows)));
console.log(
  `DT-10 clears ${Math.round(mean(rows))} rows a game over ${GAMES} games`,
  `(95% interval ${low} to ${high}). The paper gives ${PUBLISHED}.`,
);
if (Math.abs(mean(rows) / PUBLISHED - 1) > TOLERANCE) fail('That is too far from the paper.');
