import type { Save } from '../engine/index.ts';

export const PURPOSES = ['standard', 'custom', 'practice'] as const;

/** Only a standard game counts for progress and bests. */
export type Purpose = (typeof PURPOSES)[number];

/** The records of these are kept apart. */
export const CATEGORIES = ['standard', 'assisted', 'oneTouch'] as const;

export type Category = (typeof CATEGORIES)[number];

/** What the app knows about a game and the engine does not. */
export interface GameInfo {
  id: string;
  purpose: Purpose;
  /** A slower speed or a hint. It may turn true in mid-game. */
  assisted: boolean;
  oneTouch: boolean;
  /** When the best game, or the raced replay, reached each line. */
  pace: number[] | null;
  /** The raced replay's score. */
  toBeat: number | null;
}

export interface SavedGame {
  slot: string;
  info: GameInfo;
  save: Save;
  savedAt: number;
}

export function categoryOf(info: Pick<GameInfo, 'assisted' | 'oneTouch'>): Category {
  if (info.oneTouch) return 'oneTouch';
  return info.assisted ? 'assisted' : 'standard';
}

/** Where a game is saved. Every practice game has a slot of its own, so that it replaces nothing. */
export function slotOf({ id, purpose }: Pick<GameInfo, 'id' | 'purpose'>, mode: string): string {
  if (purpose === 'practice') return `practice-${id}`;
  return purpose === 'custom' ? purpose : mode;
}
