import * as v from 'valibot';
import { TUNING, type Setup, type Snapshot } from '../engine/index.ts';
import { Count, GameId, matching, Timestamp } from './fields.ts';
import type { GameInfo } from './saved-game.ts';

/** The records of these are kept apart. */
export const CATEGORIES = ['standard', 'assisted', 'oneTouch'] as const;
export type Category = (typeof CATEGORIES)[number];

export type Measure = 'pieces' | 'time' | 'score' | 'lines';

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
  /** Things that are shown only once. */
  seen: string[];
}

export const NO_PROGRESS: Progress = { bests: {}, dailies: {}, seen: [] };

export const Contest = matching(/^[a-z][a-z0-9-]{0,31}$/);
const BestKey = matching(/^(standard|assisted|oneTouch)\/[a-z][a-z0-9-]{0,31}$/);
const CalendarDate = matching(/^\d{4}-\d\d-\d\d$/);
const SeenName = matching(/^[\w-]{1,32}$/);
const BestSchema = v.object({
  score: Count,
  lines: Count,
  pieces: Count,
  time: Count,
  at: Timestamp,
  gameId: GameId,
  splits: v.optional(v.array(Count)),
});

export const ProgressSchema: v.GenericSchema<Progress> = v.object({
  bests: v.record(BestKey, BestSchema),
  dailies: v.record(CalendarDate, Count),
  seen: v.array(SeenName),
});

/** Every sound entry of progress that is damaged somewhere. */
export function salvageProgress(damaged: unknown): Progress {
  const { bests, dailies, seen } = Object(damaged) as Partial<Progress>;
  const parts = [
    ...Object.entries(bests ?? {}).map(([key, best]) => ({ bests: { [key]: best } })),
    ...Object.entries(dailies ?? {}).map(([date, score]) => ({ dailies: { [date]: score } })),
    ...(Array.isArray(seen) ? seen : []).map((name) => ({ seen: [name] })),
  ];
  return parts.reduce<Progress>((whole, part) => {
    const { success, output } = v.safeParse(ProgressSchema, { ...NO_PROGRESS, ...part });
    return success ? mergeProgress(whole, output) : whole;
  }, NO_PROGRESS);
}

export function categoryOf(info: Pick<GameInfo, 'assisted' | 'oneTouch'>): Category {
  if (info.oneTouch) return 'oneTouch';
  return info.assisted ? 'assisted' : 'standard';
}

export function contestOf(setup: Pick<Setup, 'mode' | 'goal' | 'strength'>): string {
  if (setup.mode === 'versus') return `versus-${setup.strength}`;
  return setup.mode === 'marathon' && setup.goal === 0 ? 'marathon-endless' : setup.mode;
}

const isRace = (contest: string): boolean => /^(sprint|dig|versus)/.test(contest);

export function measureOf(contest: string): Measure {
  if (contest.startsWith('level-')) return 'pieces';
  if (isRace(contest) || contest === 'survival') return 'time';
  return contest === 'zen' ? 'lines' : 'score';
}

/** Every field breaks a tie, so the order in which two results meet never matters. */
function betterOf(contest: string, a: Best | undefined, b: Best | undefined): Best | undefined {
  if (!a || !b) return a ?? b;
  const measure = measureOf(contest);
  const sign = measure === 'pieces' || isRace(contest) ? 1 : -1;
  const rankOf = (best: Best): (number | string)[] => {
    const { score, lines, pieces, time, at, gameId, splits } = best;
    return [sign * best[measure], -score, time, pieces, -lines, `${splits}`, at, gameId];
  };
  const [ofA, ofB] = [rankOf(a), rankOf(b)];
  const first = ofA.findIndex((rank, index) => rank !== ofB[index]);
  return ofB[first]! < ofA[first]! ? b : a;
}

/** Commutative and idempotent. It never loses the better result. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const bests = { ...a.bests };
  const dailies = { ...a.dailies };
  for (const [key, best] of Object.entries(b.bests)) {
    bests[key] = betterOf(key.split('/')[1]!, bests[key], best)!;
  }
  for (const [date, score] of Object.entries(b.dailies)) {
    dailies[date] = Math.max(dailies[date] ?? 0, score);
  }
  return { bests, dailies, seen: [...new Set([...a.seen, ...b.seen])].sort() };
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
  const contest = contestOf(setup);
  const counts = info.purpose === 'standard' && pieces > 0;
  if (!counts || (isRace(contest) && status !== 'won')) return NO_PROGRESS;

  const category = categoryOf(info);
  const game = { score, lines, pieces, time, at, gameId: info.id };
  const bests: Progress['bests'] = {
    [`${category}/${contest}`]: splits ? { ...game, splits } : game,
  };
  if (contest === 'campaign' && (status === 'levelPassed' || status === 'won')) {
    bests[`${category}/level-${level}`] = {
      ...game,
      score: score - entry.score,
      lines: 0,
      pieces: pieces - entry.pieces,
      time: time - entry.time,
    };
  }
  const date = String(setup.seed).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  const isDaily = contest === 'daily' && v.is(CalendarDate, date);
  return { bests, dailies: isDaily ? { [date]: score } : {}, seen: [] };
}

/** Without a category, the best of any. */
export function bestOf(progress: Progress, contest: string, category?: Category): Best | undefined {
  return (category ? [category] : CATEGORIES)
    .map((each) => progress.bests[`${each}/${contest}`])
    .reduce((a, b) => betterOf(contest, a, b));
}

/** The highest campaign level that may be played. */
export function openLevel(progress: Progress): number {
  let level: number = TUNING.campaignLevels;
  while (level > 0 && !bestOf(progress, `level-${level}`)) level--;
  return Math.min(level + 1, TUNING.campaignLevels);
}
