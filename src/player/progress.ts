import {
  contestOf,
  dateOf,
  levelContest,
  MAIN_MODE,
  MODE_NAMES,
  rankingOf,
  rowOf,
} from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import { CATEGORIES, categoryOf, type Category, type GameInfo, type Marks } from './game-info.ts';

/** For a level: that level's own points, pieces and time, and no lines. */
export interface Best {
  score: number;
  lines: number;
  pieces: number;
  time: number;
  at: number;
  gameId: string;
  splits?: number[];
}

export interface Progress {
  /** By `category/contest`. */
  bests: Record<string, Best>;
  /** The best score of each date, written as `2026-12-25`. */
  dailies: Record<string, number>;
  /** The same by `category/date`. The first release did not keep these. */
  dailyBests?: Record<string, number>;
  /** Things that are shown only once. */
  seen: string[];
}

export const NO_PROGRESS: Progress = { bests: {}, dailies: {}, seen: [] };

const DAY = 86_400_000;

/** Every field breaks a tie, so the order in which two results meet never matters. */
function betterOf(contest: string, a: Best | undefined, b: Best | undefined): Best | undefined {
  if (!a || !b) return a ?? b;
  const ranking = rankingOf(contest);
  const sign = ranking.best === 'least' ? 1 : -1;
  const rankOf = (best: Best): (number | string)[] => {
    const { score, lines, pieces, time, at, gameId, splits } = best;
    return [sign * best[ranking.measure], -score, time, pieces, -lines, `${splits}`, at, gameId];
  };
  const [ofA, ofB] = [rankOf(a), rankOf(b)];
  const first = ofA.findIndex((rank, index) => rank !== ofB[index]);
  return ofB[first]! < ofA[first]! ? b : a;
}

type Scores = Record<string, number>;

function higherOf(a: Scores = {}, b: Scores = {}): Scores {
  const scores = { ...a };
  for (const [key, score] of Object.entries(b)) scores[key] = Math.max(a[key] ?? 0, score);
  return scores;
}

/** Commutative and idempotent. It never loses the better result. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const bests = { ...a.bests };
  for (const [key, best] of Object.entries(b.bests)) {
    bests[key] = betterOf(key.split('/')[1]!, bests[key], best)!;
  }
  return {
    bests,
    dailies: higherOf(a.dailies, b.dailies),
    ...((a.dailyBests ?? b.dailyBests) && { dailyBests: higherOf(a.dailyBests, b.dailyBests) }),
    seen: [...new Set([...a.seen, ...b.seen])].sort(),
  };
}

/** What a passed level, or a won, lost or abandoned game, earns. */
export function progressOf(
  info: GameInfo,
  setup: Setup,
  snapshot: Snapshot,
  at: number,
  splits?: number[],
): Progress {
  const { status, level, score, lines, pieces, time, entry } = snapshot;
  const { ranking, levels } = rowOf(setup.mode);
  const counts = info.purpose === 'standard' && pieces > 0;
  if (!counts || (ranking.best === 'least' && status !== 'won')) return NO_PROGRESS;

  const category = categoryOf(info);
  const game = { score, lines, pieces, time, at, gameId: info.id };
  const bests: Progress['bests'] = {
    [`${category}/${contestOf(setup)}`]: splits ? { ...game, splits } : game,
  };
  if (levels && (status === 'levelPassed' || status === 'won')) {
    bests[`${category}/${levelContest(setup.mode, level)}`] = {
      ...game,
      score: score - entry.score,
      lines: 0,
      pieces: pieces - entry.pieces,
      time: time - entry.time,
    };
  }
  const date = dateOf(setup);
  if (!date) return { ...NO_PROGRESS, bests };
  return {
    bests,
    dailies: { [date]: score },
    dailyBests: { [`${category}/${date}`]: score },
    seen: [],
  };
}

/** Without a category, the best of any. */
export function bestOf(progress: Progress, contest: string, category?: Category): Best | undefined {
  return (category ? [category] : CATEGORIES)
    .map((each) => progress.bests[`${each}/${contest}`])
    .reduce((a, b) => betterOf(contest, a, b));
}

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

/** The highest level of a mode that may be played. */
export function openLevel(progress: Progress, mode: string = MAIN_MODE): number {
  const { count } = rowOf(mode).levels!;
  let level = count;
  while (level > 0 && !bestOf(progress, levelContest(mode, level))) level--;
  return Math.min(level + 1, count);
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

/** Whether a game has beaten another game's best in the contest's own measure, not by a tie-break. */
export function hasNewBest(before: Progress, after: Progress, gameId: string): boolean {
  return Object.entries(before.bests).some(([key, old]) => {
    const best = after.bests[key];
    const { measure } = rankingOf(key.split('/')[1]!);
    return old.gameId !== gameId && best?.gameId === gameId && best[measure] !== old[measure];
  });
}

/** What a game with this set-up competes in, and the best there so far. */
export function standingOf(
  progress: Progress,
  setup: Setup,
  info: Marks,
): { contest: string; best: Best | undefined } {
  if (rowOf(setup.mode).levels) {
    const contest = levelContest(setup.mode, setup.level);
    return { contest, best: bestOf(progress, contest) };
  }
  const contest = contestOf(setup);
  return { contest, best: bestOf(progress, contest, categoryOf(info)) };
}
