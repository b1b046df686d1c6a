import { inTime } from './patience.ts';
import { siteName } from './site.ts';

export type Release = () => Promise<unknown>;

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
  if (!(await inTime(answer).catch(() => true))) return null;
  return () => {
    letGo();
    return inTime(Promise.resolve(request)).catch(() => {});
  };
}
