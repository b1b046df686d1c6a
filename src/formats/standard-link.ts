import { withStandardRules } from '../catalog/index.ts';
import { createGame } from '../engine/core.ts';
import type { GameOptions } from '../engine/index.ts';
import { attempt } from './failure.ts';
import { FIRST_VERSION } from './fields.ts';
import { parseSealed } from './seal.ts';

/** Many a site has a version, and no deal has that alone. */
const STANDARD_QUERY = /^(?=.*(mode|level|seed))((mode=[a-z]+|(version|level|seed)=\d+)(&|$))+$/;

function parse(text: string): GameOptions | null {
  const query = text.startsWith('deal=') ? parseSealed([text]) : text;
  if (!STANDARD_QUERY.test(query)) return null;
  const parameters = new URLSearchParams(query);
  const given = [...parameters.keys()].map((name) => {
    const value = parameters.get(name);
    return [name, name === 'mode' ? value : Number(value)];
  });
  const options = withStandardRules({ version: FIRST_VERSION, ...Object.fromEntries(given) });
  return { ...options, mode: createGame(options).setup.mode };
}

/**
 * A sound `#hash` that names no more than a mode, a level, a seed and the rules' version. Null for
 * any other, which is left to `parseText`: that also mends links, and says what is wrong with them.
 */
export function parseStandardLink(hash: string): GameOptions | null {
  const parsed = attempt(() => parse(hash.slice(1)));
  return parsed.ok ? parsed.value : null;
}
