import { rankingOf, rowOf, type Measure } from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import type { Race } from './game-info.ts';
import { racedResult, type RaceMarks } from './race.ts';
import { figuresOf, isComparable, type Figures } from './result.ts';
import { isLevelPassed, levelTotals } from './standing.ts';

export interface Verdict {
  winner: 'player' | 'friend' | 'nobody';
  measure: Measure;
  /** In that measure. Null where one of them did not finish. */
  margin: number | null;
}

/** What a game brings to a race: its whole result, or that of its latest level alone. */
export function raceResultOf(setup: Setup, snapshot: Snapshot, isOneLevel?: boolean): Race {
  const { mode, contest, ...whole } = figuresOf(setup, snapshot);
  if (!isOneLevel) return whole;
  const status = isLevelPassed(snapshot) ? 'won' : whole.status;
  return { ...whole, ...levelTotals(snapshot), status, isOneLevel };
}

/** Who did better on the same deal, in the mode's own measure. */
export function verdictOf(own: Race & Pick<Figures, 'contest'>, friend: Race): Verdict {
  const { measure, best } = rankingOf(own.contest);
  const [hasOwn, hasFriend] = [own, friend].map(({ status }) =>
    isComparable({ contest: own.contest, status }),
  );
  if (!hasOwn || !hasFriend) {
    return { winner: hasOwn ? 'player' : hasFriend ? 'friend' : 'nobody', measure, margin: null };
  }
  const lead = (own[measure] - friend[measure]) * (best === 'most' ? 1 : -1);
  return {
    winner: lead > 0 ? 'player' : lead < 0 ? 'friend' : 'nobody',
    measure,
    margin: Math.abs(lead),
  };
}

/** The verdict that belongs to an ending. A race stops with the friend's last level, or a loss. */
export function verdictAt(marks: RaceMarks, setup: Setup, ending: Snapshot): Verdict | undefined {
  const friend = racedResult(marks, setup);
  if (!friend) return undefined;
  const { contest, isOneLevel, level: last = Infinity } = friend;
  const goesOn = ending.status === 'levelPassed' && ending.level < last;
  const wasJudged = rowOf(setup.mode).levels && ending.level > last;
  if (goesOn || wasJudged) return undefined;
  return verdictOf({ ...raceResultOf(setup, ending, isOneLevel), contest }, friend);
}
