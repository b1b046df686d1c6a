// The Daily's games.
import { DATED_MODE, dateOf } from '../catalog/index.ts';
import { createGame, dailySeed, withLevel, type GameOptions } from '../engine/index.ts';
import type { Plan } from './plan.ts';

/** The calendar goes back no further. */
export const FIRST_DAY = '2020-01-01';

export const dayOptions = (date: string): GameOptions =>
  withLevel({ mode: DATED_MODE, seed: dailySeed(date), levelVersion: 1 });

export const dayPlan = (date: string): Plan => ({ options: dayOptions(date), purpose: 'standard' });

/** The date whose very game a link names, if that day has come. Another zone's tomorrow is practice. */
export function linkedDay(options: GameOptions, today: string): string | undefined {
  const date = options.levelVersion && dateOf(options);
  if (!date || date > today) return undefined;
  const [linked, standard] = [options, dayOptions(date)].map((each) =>
    JSON.stringify(Object.entries(createGame(each).setup).sort()),
  );
  return linked === standard ? date : undefined;
}
