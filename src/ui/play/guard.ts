import { useLayoutEffect, useState } from 'preact/hooks';

const GUARD_MS = 700;
const QUIET_MS = 400;

/**
 * True until the player's hands have been still for a moment, so that a tap which was meant for
 * the last piece does not answer the screen that follows it.
 */
export function useGuard(): boolean {
  const [isGuarding, setGuarding] = useState(true);
  useLayoutEffect(() => {
    if (!isGuarding) return;
    const earliest = performance.now() + GUARD_MS;
    let timer = 0;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(
        setGuarding,
        Math.max(QUIET_MS, earliest - performance.now()),
        false,
      );
    }
    wait();
    const types = ['pointerdown', 'keydown'];
    for (const type of types) addEventListener(type, wait, true);
    return () => {
      clearTimeout(timer);
      for (const type of types) removeEventListener(type, wait, true);
    };
  }, [isGuarding]);
  return isGuarding;
}
