import * as v from 'valibot';
import { OptionError } from '../engine/index.ts';

export type Cause = 'empty' | 'foreign' | 'truncated' | 'damaged' | 'newer' | 'tooBig' | 'option';

/** Why something cannot be opened. Whoever shows it chooses the words. */
export interface Failure {
  cause: Cause;
  /** The option, the limit or the field at fault, or the format that is newer. */
  name?: string;
  /** What was given for an option, or the amount that is past a limit. */
  value?: string;
  /** The least and the most that it may be. */
  range?: readonly [number, number];
}

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

/** Carries a failure from deep in a parser out to `attempt`. */
class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

export function refuse(cause: Cause, more?: Omit<Failure, 'cause'>): never {
  throw new Refusal({ cause, ...more });
}

export function refuseDamaged(name: string): never {
  refuse('damaged', { name });
}

/** Enough of someone's text to recognise it, with nothing that could steer a terminal. */
export function excerptOf(text: string): string {
  return text.slice(0, 40).replace(/\p{C}/gu, '?');
}

/** The engine may name a thing in a phrase, such as "a name in start". The last word is the thing. */
export function nameIn({ option }: OptionError): string {
  return excerptOf(option.split(' ').at(-1)!);
}

/** A copy of a sound value. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  return success ? output : refuseDamaged(excerptOf(v.getDotPath(issues[0]) ?? 'content'));
}

/** Runs a parser. Whatever it throws becomes a failure. */
export function attempt<Value>(parse: () => Value): Parsed<Value> {
  try {
    return { ok: true, value: parse() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, failure: error.failure };
    const named = error instanceof OptionError && { name: nameIn(error) };
    return { ok: false, failure: { cause: 'damaged', ...named } };
  }
}
