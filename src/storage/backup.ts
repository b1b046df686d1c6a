import { makeBackupFile, makeProfileText, type Backup } from '../formats/backup.ts';
import type { Database } from './database.ts';
import { draftOver } from './draft.ts';
import { HEADS, readHeads } from './head.ts';
import { lockSlot } from './lock.ts';
import { gameOf, mergeBackup, type Plan } from './merge.ts';
import { readRecording, readResults } from './past-game.ts';
import { readProgress, readSettings } from './profile.ts';
import { DAMAGED, type Records, type Trouble } from './records.ts';
import { syncSettings } from './settings-stash.ts';
import { recoverStashes } from './stash.ts';
import type { Store } from './store.ts';

export type { Plan };

/** Every record at once is slow on a full phone, and the player is waiting for it anyway. */
const EVERYTHING = { reads: [''], patience: 60_000 };

/** What waits in localStorage belongs in a backup, and must not undo an import later. */
async function recoverAll(database: Database): Promise<void> {
  await Promise.all([recoverStashes(database), syncSettings(database)]);
}

function textOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    return String(value);
  }
}

function readBackup(records: Records): Backup {
  const progress = readProgress(records);
  const bestIds = new Set(Object.values(progress.bests).map(({ gameId }) => gameId));
  // The replays that matter most come first, where a file always has room for them.
  const results = readResults(records).sort(
    (a, b) => Number(b.kept || bestIds.has(b.id)) - Number(a.kept || bestIds.has(a.id)),
  );
  return {
    settings: readSettings(records),
    progress,
    savedGames: readHeads(records).map((head) => gameOf(records, head)),
    history: results.map((result) => ({ result, replay: readRecording(records, result.id) })),
    // Last, to include whatever the reading above has set aside.
    damaged: records
      .keys(DAMAGED)
      .map((key) => ({ key, text: textOf(Object(records.get(key)).value) })),
  };
}

/** The text of a JSON file that holds everything. */
export async function exportFile({ database }: Store): Promise<string> {
  await recoverAll(database);
  return makeBackupFile((await database.perform({ ...EVERYTHING, run: readBackup })).value);
}

/** Progress and settings, to copy and paste. */
export async function exportText(store: Store): Promise<string> {
  const [settings, progress] = await Promise.all([store.loadSettings(), store.loadProgress()]);
  return makeProfileText({ settings, progress });
}

async function rehearse({ database }: Store, backup: Backup): Promise<[Plan, changed: string[]]> {
  await recoverAll(database);
  const { value } = await database.perform({
    ...EVERYTHING,
    run(records): [Plan, string[]] {
      const draft = draftOver(records);
      return [mergeBackup(draft, backup), draft.changedKeys()];
    },
  });
  return value;
}

/** What `applyImport` would do. It changes nothing. */
export async function planImport(store: Store, backup: Backup): Promise<Plan> {
  return (await rehearse(store, backup))[0];
}

/**
 * All or nothing, in one transaction. Anything but 'done' means that nothing has changed:
 * 'busy' if a game that it would move is being played.
 */
export async function applyImport(
  store: Store,
  backup: Backup,
): Promise<'done' | 'busy' | Trouble> {
  const [, changed] = await rehearse(store, backup);
  const slots = changed
    .filter((key) => key.startsWith(HEADS))
    .map((key) => key.slice(HEADS.length));
  const releases = await Promise.all(slots.map(lockSlot));
  try {
    if (releases.includes(null)) return 'busy';
    const { value, trouble } = await store.database.perform({
      ...EVERYTHING,
      run(records) {
        const draft = draftOver(records);
        mergeBackup(draft, backup);
        if (draft.changedKeys().some(records.isNewer)) return 'newer';
        draft.commit();
        return 'done';
      },
    });
    return trouble ?? value;
  } finally {
    await Promise.all(releases.map((release) => release?.()));
  }
}
