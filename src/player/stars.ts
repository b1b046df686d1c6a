import { levelContest, MAIN_MODE, rowOf, starsOf } from '../catalog/index.ts';
import type { Snapshot } from '../engine/index.ts';
import { bestOf, type Progress } from './progress.ts';

/** The stars of a level's best, or none. */
export function starsWon(progress: Progress, level: number, mode: string = MAIN_MODE): number {
  const best = bestOf(progress, levelContest(mode, level));
  return best ? starsOf(mode, level, best.pieces) : 0;
}

export function starTotal(
  progress: Progress,
  mode: string = MAIN_MODE,
): { won: number; of: number } {
  const { count } = rowOf(mode).levels!;
  const each = Array.from({ length: count }, (_, index) => starsWon(progress, index + 1, mode));
  return { won: each.reduce((sum, stars) => sum + stars), of: 3 * count };
}

/**
 * The most stars that the level in play can still earn, and the pieces left to earn them with, the
 * falling one included. One star has no limit.
 */
export function starsInReach({
  mode,
  level,
  pieces,
  entry,
}: Snapshot): { stars: number; piecesLeft: number | null } | null {
  const limits = rowOf(mode).levels?.starLimits(level);
  if (!limits) return null;
  const open = limits.map((limit) => limit - (pieces - entry.pieces)).filter((left) => left > 0);
  return { stars: 1 + open.length, piecesLeft: open[0] ?? null };
}
