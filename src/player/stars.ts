import { levelContest, MAIN_MODE, rowOf, starsOf } from '../catalog/index.ts';
import type { Snapshot, StarLimits } from '../engine/index.ts';
import type { Marks } from './game-info.ts';
import { bestOf, type Progress } from './progress.ts';

/** What a level's stars are stored under, in a mode whose levels are designed. */
export const starsKey = (mode: string, level: number): string => `${mode}-${level}`;

/** The most stars that a level has given, or none. */
export function starsWon(progress: Progress, level: number, mode: string = MAIN_MODE): number {
  if (!rowOf(mode).levels) return progress.stars?.[starsKey(mode, level)] ?? 0;
  const best = bestOf(progress, levelContest(mode, level));
  return best ? starsOf(mode, level, best.pieces) : 0;
}

export function starTotal(
  progress: Progress,
  mode: string = MAIN_MODE,
  count = rowOf(mode).levels!.count,
): { won: number; of: number } {
  const each = Array.from({ length: count }, (_, index) => starsWon(progress, index + 1, mode));
  return { won: each.reduce((sum, stars) => sum + stars), of: 3 * count };
}

/** The stars of each passed level of a designed mode, without knowing its levels. */
export function starsIn({ stars = {} }: Progress, mode: string): number[] {
  return Object.keys(stars).flatMap((key) => (key.startsWith(`${mode}-`) ? stars[key]! : []));
}

/** A puzzle has no figure to beat, so it gives every star unless a hint was taken. */
export const puzzleStars = ({ assisted }: Marks): number => (assisted ? 1 : 3);

function limitsOf({ starLimits, mode, level }: Snapshot): StarLimits | undefined {
  const pieces = rowOf(mode).levels?.starLimits(level);
  return starLimits ?? (pieces && { pieces });
}

/** What a level's figures are worth as they stand. None where a game has no stars. */
export function starsEarned(snapshot: Snapshot): number {
  const limits = limitsOf(snapshot);
  if (!limits) return 0;
  const { pieces, lines, time, entry } = snapshot;
  const met = limits.rows
    ? limits.rows.filter((least) => lines >= least)
    : limits.pieces!.filter((most) => pieces - entry.pieces <= most);
  return Math.min(1 + met.length, time > (limits.seconds ?? Infinity) * 1000 ? 2 : 3);
}

/**
 * The most stars that the level in play can still earn, and the pieces left to earn them with, the
 * falling one included. One star has no limit. Where stars are for rows, those earned so far.
 */
export function starsInReach(
  snapshot: Snapshot,
): { stars: number; piecesLeft: number | null } | null {
  const limits = limitsOf(snapshot);
  if (!limits) return null;
  const { pieces, entry } = snapshot;
  const stars = starsEarned({ ...snapshot, pieces: pieces + 1 });
  const most = limits.pieces?.[3 - stars];
  return { stars, piecesLeft: most ? most - (pieces - entry.pieces) : null };
}
