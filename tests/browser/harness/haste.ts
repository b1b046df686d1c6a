// The app makes a player wait for a countdown, for an ending's guard, and for the shield after a tap.
// These would be a third of the tests' time, so a helper that only waits for one of them to pass ends
// it early. Raw touches and keys meet them whole, and so does a phone that is not `hasty`.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

/** What shows that a wait is on, and the milliseconds of its timer. If those change, it takes its time. */
export const WAITS = {
  countdown: { sign: '.countdown', least: 400, most: 400 },
  guard: { sign: '.panel button:disabled', least: 650, most: 700 },
  shield: { sign: 'body > [style*="touch-action"]', least: 280, most: 280 },
};

type Wait = (typeof WAITS)[keyof typeof WAITS];

const LOOK_MS = 25;

/** Runs in the page, and gives it `cutWaits`. */
export function allowHaste() {
  const pending = new Map<number, { run: () => void; ms: number }>();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (handler, ms, ...rest) => {
    const run = () => (pending.delete(timer), handler(...rest));
    const timer = set(run, ms);
    pending.set(timer, { run, ms });
    return timer;
  };
  window.clearTimeout = (timer) => (pending.delete(timer), clear(timer));
  window.cutWaits = (waits: Wait[]) => {
    for (const { sign, least, most } of waits) {
      const found = [...pending].find(([, { ms }]) => ms >= least && ms <= most);
      if (!found || !document.querySelector(sign)) continue;
      clear(found[0]);
      found[1].run();
    }
  };
}

/** Cuts these waits short for as long as `waiting` takes. */
export async function hurrying(page: Page, waits: Wait[], waiting: Promise<void>) {
  // The page may be on its way to another address, or closed.
  const cut = () => page.evaluate((waits) => window.cutWaits?.(waits), waits).catch(() => {});
  let isWaiting = true;
  const settled = waiting.catch(() => {}).then(() => (isWaiting = false));
  while (isWaiting) await Promise.race([settled, cut().then(() => sleep(LOOK_MS))]);
  return waiting;
}
