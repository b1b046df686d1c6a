import { contestOf, levelContest, rowOf, type Measure } from '../catalog/index.ts';
import type { Game, Snapshot } from '../engine/index.ts';
import { categoryOf, type GameInfo } from './game-info.ts';
import { hasNewBest, type Best, type Progress } from './progress.ts';

/** How an ending compares with the best that another game had set before it. */
export interface Standing {
  contest: string;
  oldBest?: Best;
  isNewBest: boolean;
  /** The player has lost this level several times running. */
  isStuck?: boolean;
}

/** Whether a level has just been passed, the last one included. */
export const isLevelPassed = ({ mode, status }: Pick<Snapshot, 'mode' | 'status'>): boolean =>
  status === 'levelPassed' || (status === 'won' && rowOf(mode).levels !== undefined);

export function standingAfter(
  before: Progress,
  after: Progress,
  game: Game,
  info: GameInfo,
): Standing {
  const snapshot = game.snapshot();
  const contest = isLevelPassed(snapshot)
    ? levelContest(snapshot.mode, snapshot.level)
    : contestOf(game.setup);
  const key = `${categoryOf(info)}/${contest}`;
  const oldBest = before.bests[key];
  if (info.purpose !== 'standard' || !oldBest || oldBest.gameId === info.id)
    return { contest, isNewBest: false };
  const isNewBest = hasNewBest({ ...before, bests: { [key]: oldBest } }, after, info.id);
  return { contest, oldBest, isNewBest };
}

/** The points, pieces and time of the level in play alone. */
export function levelTotals({ score, pieces, time, entry }: Snapshot): Pick<Best, Measure> {
  return {
    score: score - entry.score,
    pieces: pieces - entry.pieces,
    time: time - entry.time,
    lines: 0,
  };
}
