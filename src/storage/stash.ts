import * as v from 'valibot';
import { siteName } from './browser.ts';
import { isNewerRecord, makeRecord, parseRecord } from './keys.ts';

// IndexedDB may be slow or fail, and the page may die, so what must not be lost waits in
// localStorage until it is stored. A stash has the key and the format of its record.

/** For localStorage, which may be missing, forbidden or full, and for what is found in it. */
function quietly<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const localKey = (key: string): string => `${siteName()}:${key}`;

export const stashedText = (key: string): string | null | undefined =>
  quietly(() => localStorage.getItem(localKey(key)));

const stashedRecord = (key: string): unknown => quietly(() => JSON.parse(stashedText(key)!));

export const isNewerStash = (key: string): boolean => isNewerRecord(key, stashedRecord(key));

export function stashedKeys(prefix: string): string[] {
  return (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(localKey(prefix)))
    .map((name) => name.slice(localKey('').length));
}

/** Migrated and checked. Undefined if it is missing, damaged or newer. */
export function readStash<Fields>(
  key: string,
  schema: v.GenericSchema<unknown, Fields>,
): Fields | undefined {
  const record = stashedRecord(key);
  const { success, output } = v.safeParse(schema, record && parseRecord(key, record));
  return success ? output : undefined;
}

/** What a newer build has stashed is neither replaced nor removed. */
export function writeStash(key: string, fields: object): void {
  if (isNewerStash(key)) return;
  quietly(() => localStorage.setItem(localKey(key), JSON.stringify(makeRecord(key, fields))));
}

/** Leaves a stash that has changed since it held `text`. */
export function removeStash(key: string, text = stashedText(key)): void {
  if (isNewerStash(key) || stashedText(key) !== text) return;
  quietly(() => localStorage.removeItem(localKey(key)));
}
