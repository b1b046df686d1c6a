import * as v from 'valibot';

/** A whole number that JSON and arithmetic both keep exact. */
export const Count = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);

/** Milliseconds since 1970, no later than a `Date` can show. */
export const Timestamp = v.pipe(Count, v.maxValue(8.64e15));

export const matching = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(pattern));

export const GameId = matching(/^[a-z0-9]{6,24}$/);

/** Whether a value is a well-formed name that is not among `known`, as a later release may add. */
export function isUnknownName(value: unknown, known: readonly string[]): boolean {
  return (
    typeof value === 'string' && /^[a-z][a-zA-Z0-9]{0,31}$/.test(value) && !known.includes(value)
  );
}
