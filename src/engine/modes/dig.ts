import { finish } from '../ending.ts';
import type { Mode } from '../mode.ts';
import { OptionError } from '../option-error.ts';

const ROWS = 10;

/** Clear every obstacle row, against the clock. */
export const dig: Mode = {
  rules: 'classic',
  gaps: 2,
  check({ obstacleRows }) {
    if (obstacleRows === 0) throw new OptionError('obstacleRows', 'at least 1 to dig', 0);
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
