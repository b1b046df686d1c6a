import * as v from 'valibot';
import { OptionError } from '../engine/index.ts';

export type Cause = 'empty' | 'foreign' | 'truncated' | 'damaged' | 'newer' | 'tooBig' | 'option';

export interface Failure {
  cause: Cause;
  /** One line of English that names the cause. */
  detail: string;
  /** The option, the limit or the field at fault. */
  name?: string;
  value?: string;
  range?: readonly [number, number];
}

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

/** Carries a failure from deep in a parser out to `attempt`. */
class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

export function refuse(cause: Cause, detail: string, more?: Partial<Failure>): never {
  throw new Refusal({ cause, detail, ...more });
}

export function refuseForeign(): never {
  refuse('foreign', 'This is not a Spinfall link, replay or backup.');
}

export function refuseTruncated(): never {
  refuse('truncated', 'This is cut short: its end is missing.');
}

export function refuseDamaged(fault: string): never {
  refuse('damaged', `This is damaged: ${fault}.`);
}

export function refuseNewer(): never {
  refuse('newer', 'This comes from a newer version of Spinfall. Update to open it.');
}

/** Enough of someone's text to recognise it, with nothing that could steer a terminal. */
export function excerptOf(text: string): string {
  return text.slice(0, 40).replace(/\p{C}/gu, '?');
}

/** A copy of a sound value, with nothing but the known fields. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const name = excerptOf(v.getDotPath(issues[0]) ?? 'its content');
  refuse('damaged', `This is damaged: ${name} is not sound.`, { name });
}

/** Runs a parser. Whatever it throws becomes a failure. */
export function attempt<Value>(parse: () => Value): Parsed<Value> {
  try {
    return { ok: true, value: parse() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, failure: error.failure };
    const fault = error instanceof OptionError ? error.message : 'it cannot be read';
    return { ok: false, failure: { cause: 'damaged', detail: `This is damaged: ${fault}.` } };
  }
}
