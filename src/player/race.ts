import { contestOf, levelContest, rowOf } from '../catalog/index.ts';
import type { Setup } from '../engine/index.ts';
import type { GameInfo, Race } from './game-info.ts';
import type { Figures } from './result.ts';

export type RaceMarks = Pick<GameInfo, 'toBeat' | 'pace' | 'race'>;

/** A race saved by version 1 knows only its score, and when it reached each row. */
function firstRace({ toBeat, pace }: RaceMarks, { mode, goal }: Setup): Race | undefined {
  const { ranking, keepsSplits } = rowOf(mode);
  if (toBeat === null || (ranking.measure === 'time' && !keepsSplits)) return undefined;
  const time = keepsSplits ? pace?.[goal - 1] : undefined;
  const status = time === undefined ? 'abandoned' : 'won';
  return { status, score: toBeat, lines: pace?.length ?? 0, pieces: 0, time: time ?? 0 };
}

/** The game that is being raced, and the contest in which the two are compared. */
export function racedResult(
  marks: RaceMarks,
  setup: Setup,
): (Race & Pick<Figures, 'mode' | 'contest'>) | undefined {
  const { mode, level } = setup;
  const race = marks.race ?? firstRace(marks, setup);
  const isOneLevel = race?.isOneLevel && rowOf(mode).levels;
  const contest = isOneLevel ? levelContest(mode, level) : contestOf(setup);
  return race && { ...race, mode, contest };
}
