import * as v from 'valibot';
import { tidyName, type Challenge } from '../player/challenges.ts';
import { GameId, Timestamp } from './fields.ts';
import { ContestName } from './progress.ts';
import { RaceSchema } from './saved-game.ts';

/** A challenge as it is stored and backed up. */
export interface PackedChallenge extends Challenge {
  /** The friend's game, as a packet. */
  replay: string;
}

export const ChallengeSchema: v.GenericSchema<PackedChallenge> = v.looseObject({
  id: GameId,
  name: v.pipe(v.string(), v.transform(tidyName)),
  at: Timestamp,
  contest: ContestName,
  theirs: RaceSchema,
  own: v.nullable(RaceSchema),
  replay: v.string(),
});
