/** Milliseconds on, off, on and so on. */
const PATTERNS = {
  drop: [12],
  clear: [18, 40, 18],
  levelPassed: [25, 50, 25, 50, 70],
  over: [160],
};

/** Desktop browsers and Firefox have the method, but it moves no motor there. */
export const canVibrate: boolean =
  typeof globalThis.navigator?.vibrate === 'function' &&
  matchMedia('(pointer: coarse)').matches &&
  !/Firefox|Windows|CrOS/.test(navigator.userAgent);

export function vibrate(kind: keyof typeof PATTERNS): void {
  // Before the first tap, a browser refuses and logs an error.
  if (canVibrate && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate(PATTERNS[kind]);
  }
}
