import * as v from 'valibot';
import { attempt, excerptOf, refuse, refuseDamaged } from './failure.ts';
import { checkLimit, MOST } from './limits.ts';
import { migrate, type Fields, type Format } from './versions.ts';

const LONGEST_PATH = 100;
const FILE_START = '{"format":"spinfall-';

/** Checks the limits before `JSON.parse` can spend time. Says whether everything is closed. */
function scan(text: string): boolean {
  let [depth, marksSeen, inString] = [0, 0, false];
  const marks = /["\\[\]{},]/g;
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') inString = !inString;
    else if (mark === '\\') marks.lastIndex++;
    else if (!inString && mark !== ',') depth += mark === '[' || mark === '{' ? 1 : -1;
    checkLimit('nesting', depth);
    checkLimit('punctuation', ++marksSeen);
  }
  return depth <= 0 && !inString;
}

/** Whether a file that we made is within the limits of one that we open. */
export function isWithinLimits(text: string): boolean {
  return new TextEncoder().encode(text).length <= MOST.size && attempt(() => scan(text)).ok;
}

export function parseJson(text: string): unknown {
  if (!scan(text)) refuse('truncated');
  try {
    return JSON.parse(text);
  } catch {
    refuseDamaged('syntax');
  }
}

export function makeFile({ name, version }: Format, content: object): string {
  return `${JSON.stringify({ format: name, version, ...content })}\n`;
}

/** Whether a text is one of our files, or the start of one. */
export function looksLikeFile(text: string): boolean {
  if (!text.startsWith('{')) return false;
  return (
    /"format"\s*:\s*"spinfall-/.test(text) ||
    FILE_START.startsWith(text.slice(0, 99).replace(/\s/g, ''))
  );
}

/** Which of `formats` a file is in, and its fields as the present version of that has them. */
export function parseFields(text: string, formats: Format[]): [Format, Fields] {
  const { format: name, version, ...fields } = parseJson(text) as Fields;
  const format = formats.find((each) => each.name === name);
  if (format) return [format, migrate(format, version, fields)];
  // A later release starts each new kind of file at version 2, so that it is known as newer.
  const isOurs = typeof name === 'string' && name.startsWith('spinfall-') && Number(version) > 1;
  refuse(isOurs ? 'newer' : 'foreign');
}

/** A copy of a sound value. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  return path
    ? refuse('damaged', { name: excerptOf(path, LONGEST_PATH) })
    : refuseDamaged('content');
}
