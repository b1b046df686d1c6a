import { finish } from '../ending.ts';
import type { Mode } from '../mode.ts';
import { TUNING } from '../tuning.ts';

/** Fifteen levels, each on a fresh board with a target to reach. */
export const campaign: Mode = {
  rules: 'classic',
  topLevel: TUNING.campaignLevels,
  obstacleRows: (level) => level,
  target: TUNING.target,
  progress: ({ levelPoints, level }) => ({
    unit: 'points',
    done: levelPoints,
    of: TUNING.target(level),
  }),
  onFixed(play, { rows }) {
    const { levelPoints, level } = play.state;
    if (rows === 0 || levelPoints < TUNING.target(level)) return;
    finish(play, level === TUNING.campaignLevels ? 'won' : 'levelPassed');
  },
};
