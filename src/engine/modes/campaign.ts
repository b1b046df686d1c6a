import { finish } from '../ending.ts';
import type { Mode } from './mode.ts';
import { TUNING } from '../rules/classic/tuning.ts';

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

// For each campaign level, the most pieces that still earn the stars. From `npm run bot:campaign`.
const FOR_THREE = [23, 28, 28, 33, 33, 37, 38, 42, 42, 45, 45, 49, 49, 53, 54];
const FOR_TWO = [36, 44, 44, 52, 52, 58, 60, 66, 66, 72, 72, 78, 78, 84, 86];

export function starLimits(level: number): readonly [three: number, two: number] {
  return [FOR_THREE[level - 1]!, FOR_TWO[level - 1]!];
}

/** The stars for passing a campaign level with so many pieces. */
export function starsFor(level: number, pieces: number): number {
  return 1 + starLimits(level).filter((limit) => pieces <= limit).length;
}
