import type { Progress } from './progress.ts';

const DAY = 86_400_000;

/** Days in a row with a daily game, ending today or yesterday. */
export function streakOf({ dailies }: Progress, today: string): number {
  const wasPlayed = (daysAgo: number): boolean =>
    new Date(Date.parse(today) - daysAgo * DAY).toISOString().slice(0, 10) in dailies;
  const last = wasPlayed(0) ? 0 : 1;
  let streak = 0;
  while (wasPlayed(last + streak)) streak++;
  return streak;
}
