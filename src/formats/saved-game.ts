import * as v from 'valibot';
import { restoreGame, RULES_VERSION, SAVE_VERSION, type Save } from '../engine/index.ts';
import { PURPOSES, type GameInfo } from '../player/game-info.ts';
import { Count, GameId } from './fields.ts';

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
