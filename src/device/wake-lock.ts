let isWanted = false;
let lock: WakeLockSentinel | null = null;
let queue = Promise.resolve();

async function settle(): Promise<void> {
  const isHeld = lock?.released === false;
  if (isWanted && !isHeld && !document.hidden) lock = await navigator.wakeLock.request('screen');
  else if (!isWanted && isHeld) await lock?.release();
}

/** One change at a time, so that a lock which is granted late is still let go. */
function settleInTurn(): void {
  queue = queue.then(settle).catch(() => {
    // With no wake lock, or a low battery, the screen dims as usual.
  });
}

export function keepAwake(on: boolean): void {
  isWanted = on;
  // The browser takes the lock away whenever the page is hidden.
  if (on) document.addEventListener('visibilitychange', settleInTurn);
  else document.removeEventListener('visibilitychange', settleInTurn);
  settleInTurn();
}
