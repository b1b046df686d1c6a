import type { Falling, Play } from './state.ts';
import { TUNING } from './rules/classic/tuning.ts';

const MICROS_PER_MS = 1000;

/** A slower speed gives more time for everything. A faster one only hastens the fall. */
function stretched({ state }: Play, time: number): number {
  return Math.floor((time * 100) / Math.min(state.setup.speed || 100, 100));
}

/** Microseconds for each row, or null when the piece waits. */
export function fallMicros({ state, rules }: Play): number | null {
  const { speed } = state.setup;
  return speed === 0 ? null : Math.floor((rules.fallMicros(state.level) * 100) / speed);
}

export function fallsInstantly(play: Play): boolean {
  return (fallMicros(play) ?? Infinity) < MICROS_PER_MS;
}

/** Null when only a drop locks the piece. */
export function lockDelay(play: Play): number | null {
  return play.state.setup.speed === 0
    ? null
    : stretched(play, play.rules.lockDelay(play.state.level));
}

export function beatInterval(play: Play): number {
  return stretched(play, TUNING.beat(play.state.level));
}

/** Each fall is counted from the timer's start, so no fraction of a millisecond is ever lost. */
export function nextFallAfter(play: Play, piece: Falling, time: number): number {
  const micros = fallMicros(play);
  if (micros === null) return Infinity;
  const fallen = Math.floor(((time - piece.fallingSince) * MICROS_PER_MS) / micros);
  return piece.fallingSince + Math.ceil(((fallen + 1) * micros) / MICROS_PER_MS);
}

export function nextBeatAfter(play: Play, piece: Falling, time: number): number {
  if (!piece.spinner) return Infinity;
  const interval = beatInterval(play);
  const since = Math.max(time, piece.steadyUntil ?? 0) - piece.appearedAt;
  return piece.appearedAt + (Math.floor(since / interval) + 1) * interval;
}
