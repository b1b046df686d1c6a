import { openDisk, type Entries } from './disk.ts';
import { isNewer, RECORD_VERSION, type Records, type Report, type Trouble } from './records.ts';

export interface Task<Value> {
  /** The starts of the keys that `run` reads. */
  reads: string[];
  /** It may run again and again, so it must change nothing but `records`. */
  run(records: Records): Value;
  /**
   * Makes the task owed if storage fails: it then runs before every later task until it is stored.
   * A task replaces the owed one of the same name.
   */
  owedAs?: string | symbol;
  patience?: number;
}

export interface Database {
  /** Never rejects. With `trouble` nothing was stored, and `value` comes from memory. */
  perform<Value>(task: Task<Value>): Promise<{ value: Value; trouble: Trouble | null }>;
  report: Report;
}

export function openDatabase(report: Report): Database {
  const disk = openDisk();
  /** What the disk held when last seen. */
  const mirror: Entries = new Map();
  /** What this page has in place of records from a newer version, which are never touched. */
  const standIns: Entries = new Map();
  const owed = new Map<string | symbol, Task<unknown>>();
  let queue: Promise<unknown> = Promise.resolve();

  const homeOf = (key: string): Entries => (isNewer(mirror.get(key)) ? standIns : mirror);

  function recordsOver(writes: Entries): Records {
    function get(key: string): unknown {
      if (homeOf(key) === standIns) report('newer');
      return (writes.has(key) ? writes : homeOf(key)).get(key);
    }
    return {
      get,
      keys: (prefix) =>
        [...new Set([...mirror.keys(), ...writes.keys()])].filter(
          (key) => key.startsWith(prefix) && get(key) !== undefined,
        ),
      put: (key, fields) => writes.set(key, { ...fields, version: RECORD_VERSION }),
      remove: (key) => writes.set(key, undefined),
      isNewer: (key) => homeOf(key) === standIns,
      report,
    };
  }

  async function perform<Value>(
    task: Task<Value>,
  ): Promise<{ value: Value; trouble: Trouble | null }> {
    if (task.owedAs) owed.set(task.owedAs, task);
    const tasks = [...new Set([...owed.values(), task])];
    const prefixes = [...new Set(tasks.flatMap(({ reads }) => reads))];
    let writes!: Entries;
    let value!: Value;

    function runAll(): void {
      const records = recordsOver((writes = new Map()));
      for (const each of tasks) {
        if (each === task) value = task.run(records);
        else each.run(records);
      }
    }

    function change(found: Entries): Entries {
      for (const key of mirror.keys()) {
        if (prefixes.some((prefix) => key.startsWith(prefix))) mirror.delete(key);
      }
      for (const [key, record] of found) mirror.set(key, record);
      runAll();
      return new Map([...writes].filter(([key]) => homeOf(key) === mirror));
    }

    const trouble = await disk(prefixes, change, task.patience);
    if (trouble) {
      report(trouble);
      runAll();
    } else {
      for (const [key, record] of writes) homeOf(key).set(key, record);
      owed.clear();
    }
    return { value, trouble };
  }

  return {
    report,
    perform(task) {
      const performed = queue.then(() => perform(task));
      queue = performed.catch(() => {});
      return performed;
    },
  };
}
