import * as v from 'valibot';
import { MODE_NAMES } from '../catalog/index.ts';
import { CATEGORIES, ENDINGS, PURPOSES } from '../player/game-info.ts';
import type { Result } from '../player/result.ts';
import { Count, GameId, isUnknownName, Timestamp } from './fields.ts';
import { ContestName } from './progress.ts';

const NAMES = {
  purpose: [...PURPOSES, 'shared'],
  category: CATEGORIES,
  mode: MODE_NAMES,
  status: ENDINGS,
} as const;

export const ResultSchema: v.GenericSchema<Result> = v.looseObject({
  id: GameId,
  at: Timestamp,
  purpose: v.picklist(NAMES.purpose),
  category: v.picklist(NAMES.category),
  contest: ContestName,
  mode: v.picklist(NAMES.mode),
  status: v.picklist(NAMES.status),
  level: Count,
  score: Count,
  lines: Count,
  pieces: Count,
  time: Count,
  kept: v.boolean(),
  origin: v.optional(GameId),
});

/** Whether a result is of a mode, or another kind of game, that only a later release has. */
export function isNewerResult(result: unknown): boolean {
  return Object.entries(NAMES).some(([field, known]) =>
    isUnknownName(Object(result)[field], known),
  );
}
