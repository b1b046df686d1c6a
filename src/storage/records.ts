import * as v from 'valibot';
import { holdsNewerGame } from '../formats/saved-game.ts';

export type Trouble = 'blocked' | 'full' | 'cutOff' | 'damaged' | 'newer';
export type Report = (trouble: Trouble) => void;

export const RECORD_VERSION = 1;
export const DAMAGED = 'damaged/';

/** The stored records, as one transaction sees them. */
export interface Records {
  keys(prefix: string): string[];
  get(key: string): unknown;
  /** Stores the fields with the record's version. */
  put(key: string, fields: object): void;
  remove(key: string): void;
  /** Such a record reads as missing, and what is put in its place stays in memory. */
  isNewer(key: string): boolean;
  report: Report;
}

/** Whether a newer build wrote this record, or the game that it holds. */
export function isNewer(record: unknown): boolean {
  return Object(record).version > RECORD_VERSION || holdsNewerGame(record);
}

/** Moves a record out of the way. A backup still carries it. */
export function setAside(records: Records, key: string, value: unknown): void {
  records.put(`${DAMAGED}${key}/${Date.now()}`, { key, value });
  records.remove(key);
  records.report('damaged');
}

/** A checked record. A damaged one is set aside, and what `salvage` makes of it stays if sound. */
export function read<Fields extends object>(
  records: Records,
  key: string,
  schema: v.GenericSchema<unknown, Fields>,
  salvage?: (damaged: object) => object,
): Fields | undefined {
  const stored = records.get(key);
  if (stored === undefined) return undefined;
  const checked = v.safeParse(schema, stored);
  if (checked.success && Object(stored).version === RECORD_VERSION) return checked.output;

  setAside(records, key, stored);
  const salvaged = v.safeParse(schema, salvage?.(Object(stored)));
  if (!salvaged.success) return undefined;
  records.put(key, salvaged.output);
  return salvaged.output;
}
