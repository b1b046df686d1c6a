import { winAtGoal } from '../ending.ts';
import { journey } from './journey.ts';
import type { Mode } from './mode.ts';

/** The best score from `goal` pieces. Everyone who plays on one date gets the same seed. */
export const daily: Mode = {
  rules: 'classic',
  defaults: { goal: 60, level: 5 },
  obstacleRows: (level) => level,
  progress: ({ pieces, setup }) => ({ unit: 'pieces', done: pieces, of: setup.goal }),
  onFixed: winAtGoal,
  variant: ({ design }) => design && journey,
};

/** The seed of a calendar date written as `2026-12-25`: its digits, 20261225. */
export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}
