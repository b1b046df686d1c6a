import { refuseDamaged, refuseNewer, refuseTruncated } from './failure.ts';
import { checkLimit } from './limits.ts';

export type FileFormat = 'spinfall-replay' | 'spinfall-backup';

const FILE_VERSION = 1;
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

export function parseJson(text: string): unknown {
  if (!scan(text)) refuseTruncated();
  try {
    return JSON.parse(text);
  } catch {
    refuseDamaged('it is not valid JSON');
  }
}

export function makeFile(format: FileFormat, content: object): string {
  return `${JSON.stringify({ format, version: FILE_VERSION, ...content })}\n`;
}

/** Whether a text is one of our files, or the start of one. */
export function looksLikeFile(text: string): boolean {
  if (!text.startsWith('{')) return false;
  return (
    /"format"\s*:\s*"spinfall-/.test(text) ||
    FILE_START.startsWith(text.slice(0, 99).replace(/\s/g, ''))
  );
}

/** The fields of a file whose version can be read here. */
export function parseFields(text: string): Record<string, unknown> {
  const fields = parseJson(text) as Record<string, unknown>;
  if (String(fields.format).startsWith('spinfall-') && fields.version !== FILE_VERSION) {
    if (Number(fields.version) > FILE_VERSION) refuseNewer();
    refuseDamaged('it has no version');
  }
  return fields;
}
