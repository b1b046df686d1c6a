import * as v from 'valibot';
import { MODES } from '../engine/index.ts';
import { CATEGORIES, PURPOSES } from '../player/game-info.ts';
import type { Result } from '../player/result.ts';
import { Count, GameId, Timestamp } from './fields.ts';
import { Contest } from './progress.ts';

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
