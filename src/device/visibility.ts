import type { Interruptions } from '../session/session.ts';

/** The player has left: another app or window has the screen or the focus, or the page closes. */
export const leaving: Interruptions = {
  isActive: () => document.hidden,
  listen(listener) {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('pagehide', listener, options);
    addEventListener('blur', listener, options);
    document.addEventListener('visibilitychange', () => document.hidden && listener(), options);
    return () => listening.abort();
  },
};

/** Coming back may find another day, or what another tab has done. */
export function onReturn(listener: () => void): void {
  addEventListener('focus', listener);
  document.addEventListener('visibilitychange', () => document.hidden || listener());
}
