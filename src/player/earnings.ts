import { contestOf, dateOf, levelContest, needsWin, rowOf } from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import { categoryOf, type GameInfo } from './game-info.ts';
import { NO_PROGRESS, type Progress } from './progress.ts';
import { starsEarned, starsKey } from './stars.ts';

/** What a passed level, or a won, lost or abandoned game, earns. */
export function progressOf(
  info: GameInfo,
  setup: Setup,
  snapshot: Snapshot,
  at: number,
  splits?: number[],
): Progress {
  const { status, level, score, lines, pieces, time, entry } = snapshot;
  const { levels, levelsPerWorld } = rowOf(setup.mode);
  const counts = info.purpose === 'standard' && pieces > 0;
  if (!counts || (needsWin(contestOf(setup)) && status !== 'won')) return NO_PROGRESS;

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
  if (levelsPerWorld) {
    return {
      ...NO_PROGRESS,
      bests,
      stars: { [starsKey(setup.mode, level)]: starsEarned(snapshot) },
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
