import { winAtGoal } from '../ending.ts';
import type { Mode } from './mode.ts';
import { TUNING } from '../rules/classic/tuning.ts';

const LINES_PER_LEVEL = 10;

/** `goal` lines, a level faster after every ten. */
export const marathon: Mode = {
  rules: 'modern',
  defaults: { goal: 150 },
  progress: ({ lines, setup }) => ({ unit: 'lines', done: lines, of: setup.goal }),
  onFixed(play) {
    const { state } = play;
    winAtGoal(play);
    const earned = state.setup.level + Math.floor(state.lines / LINES_PER_LEVEL);
    const level = Math.min(earned, TUNING.topLevel);
    if (level === state.level || state.status !== 'playing') return;
    state.level = level;
    play.emit({ type: 'levelUp', level });
  },
};
