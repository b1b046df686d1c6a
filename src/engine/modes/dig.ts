import { finish } from '../ending.ts';
import type { Mode } from './mode.ts';
import { checkWhole } from '../option-error.ts';
import { HEADROOM } from '../options.ts';

/** About two minutes for a decent player, by `npm run bot:modes`. */
const ROWS = 6;

/** Clear every obstacle row, against the clock. */
export const dig: Mode = {
  rules: 'classic',
  gaps: 2,
  check({ obstacleRows, rows }) {
    if (obstacleRows === 0) checkWhole('obstacleRows', 0, 1, rows - HEADROOM);
  },
  obstacleRows: () => ROWS,
  progress({ obstacleRows, obstaclesDealt, setup }) {
    const of = setup.start?.board.length ?? obstaclesDealt;
    return { unit: 'rows', done: of - obstacleRows, of };
  },
  onFixed(play) {
    if (play.state.obstacleRows === 0) finish(play, 'won');
  },
};
