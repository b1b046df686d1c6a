import { finish } from '../ending.ts';
import type { Mode } from '../mode.ts';
import { checkWhole } from '../option-error.ts';
import { HEADROOM } from '../options.ts';

const ROWS = 10;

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
