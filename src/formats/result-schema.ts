import * as v from 'valibot';
import { MODES } from '../engine/index.ts';
import { Count, GameId, Timestamp } from './fields.ts';
import { CATEGORIES, Contest } from './progress.ts';
import type { Result } from './result.ts';
import { PURPOSES } from './saved-game.ts';

// Apart from `result.ts`, because a first game writes a result but never reads one.
export const ResultSchema: v.GenericSchema<Result> = v.object({
  id: GameId,
  at: Timestamp,
  purpose: v.picklist([...PURPOSES, 'shared']),
  category: v.picklist(CATEGORIES),
  contest: Contest,
  mode: v.picklist(Object.keys(MODES)),
  status: v.picklist(['won', 'over', 'abandoned']),
  level: Count,
  score: Count,
  lines: Count,
  pieces: Count,
  time: Count,
  kept: v.boolean(),
});
