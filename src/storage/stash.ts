import * as v from 'valibot';
import { Count } from '../formats/fields.ts';
import type { Database } from './database.ts';
import { HeadSchema, headTask, isOvertaken, slotOfHead, type Head } from './head.ts';
import { quietly, readStash, removeStash, writeStash } from './local.ts';
import { isNewer, setAside } from './records.ts';
import { siteName } from './site.ts';

// IndexedDB may be slow or fail, and the page may die, so a head waits in localStorage until stored.

const prefix = (): string => `${siteName()}:head/`;
const highestKey = (): string => `${siteName()}:highest`;

export function stash(head: Head): void {
  const key = prefix() + slotOfHead(head);
  const stashed = readStash<Head>(key);
  if (isNewer(stashed) || isOvertaken(head, stashed)) return;
  writeStash(key, head);
}

/** The highest revision in the database, for when that cannot be read and the clock is behind. */
export function highestRevision(): number {
  const revision = readStash<{ revision?: unknown }>(highestKey())?.revision;
  return v.is(Count, revision) ? revision : 0;
}

/** For a head that IndexedDB has taken, or refused as stale. */
export function unstash(head: Head): void {
  const key = prefix() + slotOfHead(head);
  const stashed = readStash<Head>(key);
  if (stashed?.writer === head.writer && stashed.revision <= head.revision) removeStash(key);
  writeStash(highestKey(), { revision: Math.max(head.revision, highestRevision()) });
}

async function recover(database: Database, key: string): Promise<void> {
  const stashed: unknown = readStash(key);
  if (isNewer(stashed)) return database.report('newer');
  if (v.is(HeadSchema, stashed)) {
    const { trouble } = await database.perform(headTask(stashed, `stash ${stashed.writer}`));
    if (!trouble) unstash(stashed);
    return;
  }
  const text = quietly(() => localStorage.getItem(key));
  if (!text) return;
  const { trouble } = await database.perform({
    reads: [],
    run: (records) => setAside(records, key, text),
  });
  if (!trouble && localStorage.getItem(key) === text) removeStash(key);
}

/** Brings into the database whatever a page left behind as it closed. */
export async function recoverStashes(database: Database): Promise<void> {
  for (const key of quietly(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(prefix())) await recover(database, key);
  }
}
