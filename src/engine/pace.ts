import type { Setup } from './options.ts';
import type { Falling, Play } from './state.ts';
import { TUNING } from './rules/classic/tuning.ts';

const MICROS_PER_MS = 1000;

/** A slower speed gives more time for everything. A faster one only hastens the fall. */
export function stretched({ speed }: Setup, time: number): number {
  return Math.floor((time * 100) / Math.min(speed || 100, 100));
}

/** With the drill, where nothing falls by itself nothing turns by itself, and a charge stays. */
export function isStill({ state: { setup } }: Play): boolean {
  return setup.speed === 0 && setup.drill === true;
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
    : stretched(play.state.setup, play.rules.lockDelay(play.state.level));
}

export function beatInterval({ state, rules: { beat = TUNING.beat } }: Play): number {
  return stretched(state.setup, beat(state.level));
}

/** Each fall is counted from the timer's start, so no fraction of a millisecond is ever lost. */
export function nextFallAfter(play: Play, piece: Falling, time: number): number {
  const micros = fallMicros(play);
  if (micros === null) return Infinity;
  const fallen = Math.floor(((time - piece.fallingSince) * MICROS_PER_MS) / micros);
  return piece.fallingSince + Math.ceil(((fallen + 1) * micros) / MICROS_PER_MS);
}

export function nextBeatAfter(play: Play, piece: Falling, time: number): number {
  if (!piece.spinner || isStill(play)) return Infinity;
  const interval = beatInterval(play);
  const since = Math.max(time, piece.steadyUntil ?? 0) - piece.appearedAt;
  return piece.appearedAt + (Math.floor(since / interval) + 1) * interval;
}
