import * as v from 'valibot';
import { mergeProgress, NO_PROGRESS, type Progress } from '../player/progress.ts';
import { Count, GameId, matching, Timestamp } from './fields.ts';

export const ContestName = matching(/^[a-z][a-z0-9-]{0,31}$/);
/** A later release may have more categories and contests. */
const BestKey = matching(/^[a-z][a-zA-Z]{0,31}\/[a-z][a-z0-9-]{0,31}$/);
const CalendarDate = matching(/^\d{4}-\d\d-\d\d$/);
const DailyKey = matching(/^[a-z][a-zA-Z]{0,31}\/\d{4}-\d\d-\d\d$/);
const SeenName = matching(/^[\w-]{1,32}$/);
const BestSchema = v.looseObject({
  score: Count,
  lines: Count,
  pieces: Count,
  time: Count,
  at: Timestamp,
  gameId: GameId,
  splits: v.optional(v.array(Count)),
});

export const ProgressSchema: v.GenericSchema<Progress> = v.looseObject({
  bests: v.record(BestKey, BestSchema),
  dailies: v.record(CalendarDate, Count),
  dailyBests: v.optional(v.record(DailyKey, Count)),
  stars: v.optional(v.record(ContestName, v.picklist([1, 2, 3]))),
  firstTries: v.optional(v.record(ContestName, BestSchema)),
  seen: v.array(SeenName),
});

/** Every sound entry of progress that is damaged somewhere. */
export function salvageProgress(damaged: unknown): Progress {
  const { bests, dailies, dailyBests, stars, firstTries, seen, ...others } = Object(
    damaged,
  ) as Partial<Progress>;
  const parts = [
    ...Object.entries({ bests, dailies, dailyBests, stars, firstTries }).flatMap(([name, table]) =>
      Object.entries(table ?? {}).map(([key, value]) => ({ [name]: { [key]: value } })),
    ),
    ...(Array.isArray(seen) ? seen : []).map((name) => ({ seen: [name] })),
  ];
  const sound = parts.reduce<Progress>((whole, part) => {
    const { success, output } = v.safeParse(ProgressSchema, { ...NO_PROGRESS, ...part });
    return success ? mergeProgress(whole, output) : whole;
  }, NO_PROGRESS);
  return { ...others, ...sound };
}
