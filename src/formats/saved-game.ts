import * as v from 'valibot';
import { restoreGame, RULES_VERSION, SAVE_VERSION, type Save } from '../engine/index.ts';
import { Count, GameId } from './fields.ts';

export const PURPOSES = ['standard', 'custom', 'practice'] as const;
/** Only a standard game counts for progress and bests. */
export type Purpose = (typeof PURPOSES)[number];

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

export const GameInfoSchema: v.GenericSchema<GameInfo> = v.object({
  id: GameId,
  purpose: v.picklist(PURPOSES),
  assisted: v.boolean(),
  oneTouch: v.boolean(),
  pace: v.nullable(v.array(Count)),
  toBeat: v.nullable(Count),
});

export const SaveSchema = v.custom<Save>((save) => {
  try {
    return Boolean(restoreGame(save));
  } catch {
    return false;
  }
});

/** Whether a record's `save` or `options` need a newer engine than this one. */
export function holdsNewerGame(record: unknown): boolean {
  const { save, options } = Object(record);
  return save?.version > SAVE_VERSION || (save?.state?.setup ?? options)?.version > RULES_VERSION;
}

/** Every practice game has a slot of its own, so that it replaces nothing. */
export function slotOf({ id, purpose }: Pick<GameInfo, 'id' | 'purpose'>, mode: string): string {
  if (purpose === 'practice') return `practice-${id}`;
  return purpose === 'custom' ? purpose : mode;
}
