import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';

/** In CSS pixels of the viewport. */
export interface Point {
  x: number;
  y: number;
}

export interface Sample extends Point {
  type: keyof typeof EVENT_TYPES;
  /** Milliseconds after the call. The page sees exactly these gaps, however busy the machine. */
  at: number;
  finger?: number;
}

const EVENT_TYPES = {
  down: 'touchStart',
  move: 'touchMove',
  up: 'touchEnd',
  cancel: 'touchCancel',
} as const;
const SAMPLE_GAP = 16;

/** A straight stroke at an even speed, which rests for `rest` ms before the finger lifts. */
function stroke(from: Point, by: Partial<Point>, duration: number, rest: number): Sample[] {
  const steps = Math.max(2, Math.round(duration / SAMPLE_GAP));
  const along = (part: number) => ({
    x: from.x + (by.x ?? 0) * part,
    y: from.y + (by.y ?? 0) * part,
    at: duration * part,
  });
  return [
    { type: 'down', ...along(0) },
    ...Array.from({ length: steps }, (_, i): Sample => ({
      type: 'move',
      ...along((i + 1) / steps),
    })),
    { type: 'up', ...along(1), at: duration + rest },
  ];
}

/** Touches that enter through the browser's own input pipeline, as a screen's do. */
export function createTouch(cdp: CDPSession) {
  const fingers = new Map<number, Point & { id: number }>();

  /** A finger that is not lifted stays down for the next call. */
  async function play(samples: Sample[]) {
    const start = Date.now();
    for (const { type, at, x, y, finger: id = 0 } of samples) {
      const early = start + at - Date.now();
      if (early > 0) await sleep(early);
      if (type === 'cancel') fingers.clear();
      else if (type === 'up') fingers.delete(id);
      else fingers.set(id, { x, y, id });
      await cdp.send('Input.dispatchTouchEvent', {
        type: EVENT_TYPES[type],
        // An end lists the finger that lifts; the others list all that are down.
        touchPoints: type === 'up' ? [{ x, y, id }] : [...fingers.values()],
        timestamp: (start + at) / 1000,
      });
    }
  }

  return {
    play,
    tap: ({ x, y }: Point, duration = 40) =>
      play([
        { type: 'down', x, y, at: 0 },
        { type: 'up', x, y, at: duration },
      ]),
    /** Slow, and at rest before it lifts. `speed` is in pixels a millisecond. */
    drag: (from: Point, by: Partial<Point>, { speed = 0.3, rest = 100 } = {}) =>
      play(stroke(from, by, Math.hypot(by.x ?? 0, by.y ?? 0) / speed, rest)),
    /** Fast, and still moving when it lifts. */
    flick: (from: Point, by: Partial<Point> = { y: 160 }, duration = 64) =>
      play(stroke(from, by, duration, 4)),
  };
}
