import { finish } from '../ending.ts';
import type { Mode } from './mode.ts';

/** The best score in `goal` seconds. */
export const ultra: Mode = {
  rules: 'modern',
  defaults: { goal: 120 },
  least: { goal: 1 },
  progress: ({ time, setup }) => ({ unit: 'time', done: time, of: setup.goal * 1000 }),
  firstAlarm: ({ goal }) => goal * 1000,
  onAlarm: (play) => finish(play, 'won'),
};
