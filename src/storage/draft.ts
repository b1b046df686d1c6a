import { RECORD_VERSION, type Records } from './records.ts';

/** Records as they would be after some changes, which can then be made or forgotten. */
export interface Draft extends Records {
  changedKeys(): string[];
  commit(): void;
}

export function draftOver(records: Records): Draft {
  const changes = new Map<string, object | undefined>();
  const get = (key: string): unknown => (changes.has(key) ? changes.get(key) : records.get(key));
  return {
    ...records,
    get,
    keys: (prefix) =>
      [...new Set([...records.keys(prefix), ...changes.keys()])].filter(
        (key) => key.startsWith(prefix) && get(key) !== undefined,
      ),
    put: (key, fields) => changes.set(key, { ...fields, version: RECORD_VERSION }),
    remove: (key) => changes.set(key, undefined),
    changedKeys: () => [...changes.keys()],
    commit() {
      for (const [key, fields] of changes) {
        if (fields) records.put(key, fields);
        else records.remove(key);
      }
    },
  };
}
