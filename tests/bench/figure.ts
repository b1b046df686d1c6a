/** One line of the benchmark's report. A figure with no target is there for context. */
export interface Figure {
  what: string;
  value: string;
  target?: string;
  isMet?: boolean;
}

export function print(figures: Figure[]) {
  for (const { what, value, target, isMet } of figures) {
    const verdict = target ? `  (${isMet ? 'meets' : 'MISSES'} ${target})` : '';
    console.log(`${what}: ${value}${verdict}`);
    if (isMet === false) process.exitCode = 1;
  }
}

export function timed<Result>(work: () => Result): [ms: number, result: Result] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}
