import type { Settings } from '../player/settings.ts';
import type { Database } from './database.ts';
import { readStash, removeStash, writeStash } from './local.ts';
import { changeSettings, readSettings, SETTINGS } from './profile.ts';
import { isNewer } from './records.ts';
import { siteName } from './site.ts';

// A setting shows as changed at once, so the change waits in localStorage until it is stored.

/** Stores `change` along with any that a page left behind, and returns the whole. */
export async function syncSettings(
  database: Database,
  change?: Partial<Settings>,
): Promise<Settings> {
  const key = `${siteName()}:${SETTINGS}`;
  const found = readStash<{ settings?: Partial<Settings> }>(key);
  const isOurs = !isNewer(found);
  const settings = isOurs && found ? { ...found.settings, ...change } : change;
  if (isOurs && change) writeStash(key, { settings });

  const stashed = (): string => JSON.stringify(readStash(key));
  const before = stashed();
  const { value, trouble } = await database.perform({
    reads: [SETTINGS],
    run(records) {
      if (settings) changeSettings(records, settings);
      return readSettings(records);
    },
    owedAs: change && Symbol(),
  });
  if (isOurs && !trouble && stashed() === before) removeStash(key);
  return value;
}
