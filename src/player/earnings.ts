import { contestOf, dateOf, levelContest, needsWin, rowOf } from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import { categoryOf, type GameInfo } from './game-info.ts';
import { NO_PROGRESS, type Progress } from './progress.ts';
import { puzzleStars, starsEarned, starsKey } from './stars.ts';

/** What a passed level, or a won, lost or abandoned game, earns. */
export function progressOf(
  info: GameInfo,
  setup: Setup,
  snapshot: Snapshot,
  at: number,
  splits?: number[],
): Progress {
  const { status, level, score, lines, pieces, time, entry } = snapshot;
  const { levels, levelsPerWorld, isUntimed } = rowOf(setup.mode);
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
  const earned = { ...NO_PROGRESS, bests };
  if (levelsPerWorld) {
    const stars = isUntimed ? puzzleStars(info) : starsEarned(snapshot);
    return { ...earned, stars: { [starsKey(setup.mode, level)]: stars } };
  }
  const date = dateOf(setup);
  if (!date) return earned;
  const dailies = info.isLate ? {} : { [date]: setup.design ? 0 : score };
  return setup.design
    ? { ...earned, dailies, firstTries: { [contestOf(setup)]: game } }
    : { ...earned, dailies, dailyBests: { [`${category}/${date}`]: score } };
}
