/** How long a browser may take to answer before play goes on without it, in milliseconds. */
const TIMEOUT = 3000;

export type Release = () => Promise<unknown>;

/** Copies of the game in two folders of one origin share no database, key or lock. */
export function siteName(): string {
  return `spinfall:${location.pathname.replace(/[^/]*$/, '')}`;
}

/** Rejects when the browser takes too long to answer. */
export function withTimeout<Value>(answer: Promise<Value>, timeout = TIMEOUT): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, timeout);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Null while another tab holds the slot. Where there are no Web Locks, as on plain HTTP, everyone
 * gets it, and the revisions decide whose writes count.
 */
export async function lockSlot(slot: string): Promise<Release | null> {
  let letGo!: () => void;
  let request: Promise<unknown> | undefined;
  const held = new Promise<void>((resolve) => (letGo = resolve));
  const answer = new Promise<boolean>((resolve, reject) => {
    request = navigator.locks
      .request(`${siteName()}:${slot}`, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && held;
      })
      .catch(reject);
  });
  if (!(await withTimeout(answer).catch(() => true))) return null;
  return () => {
    letGo();
    return withTimeout(Promise.resolve(request)).catch(() => {});
  };
}
