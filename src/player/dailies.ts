import { DATED_MODE, parseContest } from '../catalog/index.ts';
import { CATEGORIES, type Category } from './game-info.ts';
import { bestOf, NO_PROGRESS, type Progress } from './progress.ts';
import { daysAfter, streakOf } from './streak.ts';

/** The best score of a date's 60 pieces in one category. */
export function dailyBestOf(
  progress: Progress,
  date: string,
  category: Category,
): number | undefined {
  // The first release kept no category for a date, but often only one has ever scored so much.
  const score = progress.dailies[date];
  const able = CATEGORIES.filter(
    (each) => (bestOf(progress, DATED_MODE, each)?.score ?? -1) >= score!,
  );
  return able.join() === category ? score : progress.dailyBests?.[`${category}/${date}`];
}

export const dayContest = (date: string): string => `${DATED_MODE}-${date}`;

/** The least scores that earn each medal. */
export interface Medals {
  bronze: number;
  silver: number;
  gold: number;
}

/** A medal is stored as its place here, from 1. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export const medalFor = (medals: Medals, score: number): number =>
  MEDALS.filter((name) => score >= medals[name]).length;

export const medalOn = ({ stars }: Progress, date: string): number =>
  stars?.[dayContest(date)] ?? 0;

/** The medal that a date's best has earned, if it is better than the one that is kept. */
export function medalDue(
  progress: Progress,
  date: string,
  category: Category,
  medals: Medals,
): Progress | undefined {
  const medal = medalFor(medals, bestOf(progress, dayContest(date), category)?.score ?? -1);
  if (medal > medalOn(progress, date))
    return { ...NO_PROGRESS, stars: { [dayContest(date)]: medal } };
}

/** Every date with a result, on its own day or later. */
export function daysPlayed({ dailies, firstTries = {} }: Progress): string[] {
  const late = Object.keys(firstTries).map((contest) => parseContest(contest).variant!);
  return [...new Set([...Object.keys(dailies), ...late])].filter((date) => Date.parse(date));
}

export function longestStreak(progress: Progress): number {
  const ends = Object.keys(progress.dailies).filter(
    (date) => Date.parse(date) && !(daysAfter(date, 1) in progress.dailies),
  );
  return Math.max(0, ...ends.map((date) => streakOf(progress, date)));
}
