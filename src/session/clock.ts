export type Cancel = () => void;

/** Real time, as the platform keeps it. */
export interface Clock {
  /** Milliseconds, on the clock of an input event's `timeStamp`. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
  nextFrame(run: (now: number) => void): Cancel;
}
