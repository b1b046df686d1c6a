import { MODE_NAMES, rowOf } from '../catalog/index.ts';
import { CATEGORIES, type Category } from './game-info.ts';
import { bestOf, type Progress } from './progress.ts';

const DAY = 86_400_000;

/** The best score of a date in one category. */
export function dailyBestOf(
  progress: Progress,
  date: string,
  category: Category,
): number | undefined {
  // The first release kept no category for a date, but often only one has ever scored so much.
  const score = progress.dailies[date];
  const contest = MODE_NAMES.find((mode) => rowOf(mode).isDated)!;
  const able = CATEGORIES.filter(
    (each) => (bestOf(progress, contest, each)?.score ?? -1) >= score!,
  );
  return able.join() === category ? score : progress.dailyBests?.[`${category}/${date}`];
}

/** Days in a row with a daily game, ending today or yesterday. */
export function streakOf({ dailies }: Progress, today: string): number {
  const wasPlayed = (daysAgo: number): boolean =>
    new Date(Date.parse(today) - daysAgo * DAY).toISOString().slice(0, 10) in dailies;
  const last = wasPlayed(0) ? 0 : 1;
  let streak = 0;
  while (wasPlayed(last + streak)) streak++;
  return streak;
}
