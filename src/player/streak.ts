import type { Progress } from './progress.ts';

const DAY = 86_400_000;

/** Both dates are written as `2026-12-25`. */
export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** Days in a row with a daily game, ending today or yesterday. */
export function streakOf({ dailies }: Progress, today: string): number {
  const wasPlayed = (daysAgo: number): boolean => daysAfter(today, -daysAgo) in dailies;
  const last = wasPlayed(0) ? 0 : 1;
  let streak = 0;
  while (wasPlayed(last + streak)) streak++;
  return streak;
}
