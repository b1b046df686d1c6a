import { afterEach, beforeEach, vi } from 'vitest';

export function useFakeTime() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
}

export function fakeClock(framesASecond = 60) {
  function after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  }
  const now = () => performance.now();
  return { now, after, nextFrame: (run) => after(1000 / framesASecond, () => run(now())) };
}

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
