import { RECORD_VERSION } from './records.ts';

/** For localStorage, which may be missing, forbidden or full, and for what is found in it. */
export function quietly<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const readStash = <Fields>(key: string): Fields | undefined =>
  quietly(() => JSON.parse(localStorage.getItem(key)!) ?? undefined);

export const writeStash = (key: string, fields: object): void =>
  quietly(() => localStorage.setItem(key, JSON.stringify({ ...fields, version: RECORD_VERSION })));

export const removeStash = (key: string): void => quietly(() => localStorage.removeItem(key));
