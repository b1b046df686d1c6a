import { TUNING, type GameOptions } from '../engine/index.ts';

/**
 * Reads `#level=3&seed=42`, the commonest link, so that its game can start before the full parser
 * has loaded. Anything else, sound or not, is left to `parseText`.
 */
export function parseLevelLink(hash: string): GameOptions | null {
  const [, level = 0, seed] = /^#level=(\d+)&seed=(\d{1,9})$/.exec(hash)?.map(Number) ?? [];
  const isSound = level >= 1 && level <= TUNING.campaignLevels;
  return isSound ? { version: 1, mode: 'campaign', rules: 'classic', level, seed } : null;
}
