import { rankingOf, rowOf, type Measure } from '../catalog/index.ts';
import type { GameInfo } from './game-info.ts';
import { isComparable, type Figures } from './result.ts';

export type RaceResult = NonNullable<GameInfo['race']>;

export interface Verdict {
  winner: 'player' | 'friend' | 'nobody';
  measure: Measure;
  /** In that measure. Null where one of them did not finish. */
  margin: number | null;
}

/** The game that is being raced. A race saved by version 1 knows only its score and its pace. */
export function racedResult(
  { race, toBeat, pace }: Pick<GameInfo, 'race' | 'toBeat' | 'pace'>,
  mode: string,
): RaceResult | undefined {
  if (race || toBeat === null || rowOf(mode).ranking.measure === 'time') return race;
  return { status: 'over', score: toBeat, lines: pace?.length ?? 0, pieces: 0, time: 0 };
}

/** Who did better on the same deal, in the mode's own measure. */
export function verdictOf(own: Figures, friend: RaceResult): Verdict {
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
