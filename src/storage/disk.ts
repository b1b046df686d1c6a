import { inTime } from './patience.ts';
import type { Trouble } from './records.ts';
import { siteName } from './site.ts';

const DATABASE_VERSION = 1;
const TABLE = 'records';

/** Records by key. Among writes, `undefined` removes one. */
export type Entries = Map<string, unknown>;

/**
 * One IndexedDB transaction: reads the records whose keys start with any of `prefixes`, then
 * writes what `change` makes of them. Resolves with the reason if nothing was written.
 */
export type Disk = (
  prefixes: string[],
  change: (found: Entries) => Entries,
  patience?: number,
) => Promise<Trouble | null>;

function answerTo<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, DATABASE_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const connection = await answerTo(request);
  // A newer build must not wait for this tab.
  connection.onversionchange = () => connection.close();
  return connection;
}

function transact(
  connection: IDBDatabase,
  ...[prefixes, change, patience]: Parameters<Disk>
): Promise<unknown> {
  const transaction = connection.transaction(TABLE, 'readwrite');
  const table = transaction.objectStore(TABLE);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

  async function work(): Promise<void> {
    const groups = prefixes.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([
        answerTo(table.getAllKeys(range)),
        answerTo(table.getAll(range)),
      ]);
      return keys.map((key, index) => [key as string, values[index]] as const);
    });
    for (const [key, value] of change(new Map((await Promise.all(groups)).flat()))) {
      if (value === undefined) table.delete(key);
      else table.put(value, key);
    }
  }

  return inTime(Promise.all([done, work()]), patience).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  });
}

export function openDisk(): Disk {
  const name = siteName();
  let connection: IDBDatabase | undefined;
  let opening: Promise<unknown> | undefined;
  let hasWorked = false;

  async function attempt(...task: Parameters<Disk>): Promise<Trouble | null> {
    try {
      // An open that never answers is waited for only once, and is still used if it does answer.
      if (!connection) {
        await (opening ??= inTime(
          connect(name)
            .then((opened) => (connection = opened))
            .finally(() => (opening = undefined)),
        ));
      }
      await transact(connection!, ...task);
      hasWorked = true;
      return null;
    } catch (error) {
      const { name: cause } = Object(error);
      if (cause === 'QuotaExceededError') return 'full';
      if (cause === 'VersionError') return 'newer';
      connection?.close();
      connection = undefined;
      return hasWorked ? 'cutOff' : 'blocked';
    }
  }

  return async (...task) => {
    const trouble = await attempt(...task);
    // WebKit cuts connections in the background, and a new one usually works.
    return trouble === 'cutOff' ? attempt(...task) : trouble;
  };
}
