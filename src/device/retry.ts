const DELAYS_MS = [2000, 5000, 15_000, 30_000, 60_000];
/** Once those are used up no timer runs, and a touch of the screen tries again this seldom. */
const LEAST_GAP_MS = 30_000;

/**
 * Calls `attempt` whenever the signal may have returned: when the browser says so, when the page is
 * shown again, and ever more rarely after each failure that is reported to it.
 */
export function retryOnSignal(attempt: () => void): { failed(): void; succeeded(): void } {
  let failures = 0;
  let failedAt = Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    failedAt = Infinity;
  }

  function run(): void {
    stop();
    attempt();
  }

  function startOver(): void {
    if (document.hidden) return;
    failures = 0;
    run();
  }

  addEventListener('online', startOver);
  document.addEventListener('visibilitychange', startOver);
  addEventListener('pointerup', () => performance.now() - failedAt >= LEAST_GAP_MS && run());

  return {
    failed() {
      stop();
      failedAt = performance.now();
      const delay = DELAYS_MS[failures++];
      if (delay && navigator.onLine) timer = setTimeout(run, delay);
    },
    succeeded: stop,
  };
}
