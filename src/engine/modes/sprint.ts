import { winAtGoal } from '../ending.ts';
import type { Mode } from './mode.ts';

/** `goal` lines against the clock. */
export const sprint: Mode = {
  rules: 'modern',
  defaults: { goal: 40 },
  progress: ({ lines, setup }) => ({ unit: 'lines', done: lines, of: setup.goal }),
  onFixed: winAtGoal,
};
