import { withStandardRules } from '../catalog/index.ts';
import type { GameOptions } from '../engine/index.ts';
import { makeQuery, parseQuery } from './query.ts';
import { makeSealed } from './seal.ts';

/** The engine allows lower boards, for its tests. */
const LEAST_ROWS = 8;

export const linkTo = (base: string, hash: string): string => `${base.split('#')[0]}#${hash}`;

export function makeDealLink(base: string, options: GameOptions): string {
  return linkTo(base, makeSealed(makeQuery(withStandardRules(options))));
}

export function parseDeal(query: string): GameOptions {
  return parseQuery(query, LEAST_ROWS);
}
