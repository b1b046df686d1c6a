import type { Snapshot } from '../engine/index.ts';
import type { Box } from './box.ts';
import { drawRing, RING_ARCS, RING_RADIUS, type Brush } from './drawings.ts';
import { addSprite } from './elements.ts';

/** The three arcs around a spinner. */
export interface Ring {
  light(arcs: number): void;
  /** Lights one more arc in each third of a beat. */
  follow(beat: NonNullable<Snapshot['beat']>, isRunning?: boolean): void;
}

/** Around the corner of `parent`. A step changes only the opacity of an arc. */
export function addRing(parent: HTMLElement, brush: Brush): Ring {
  const { ink, gold } = brush.palette;
  const box: Box = [-RING_RADIUS, -RING_RADIUS, 2 * RING_RADIUS, 2 * RING_RADIUS];
  addSprite(parent, brush, box, drawRing(brush, `${ink}38`));
  const arcs = drawRing(brush, gold).map((arc) => addSprite(parent, brush, box, [arc]).element);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function light(count: number): void {
    clearTimeout(timer);
    arcs.forEach(({ style }, index) => (style.opacity = index < count ? '1' : '0'));
  }

  // A timer wakes the browser twice in a beat, where an animation would in every frame.
  function follow(left: number, step: number, isRunning?: boolean): void {
    const dark = Math.min(Math.ceil(left / step), RING_ARCS) - 1;
    light(RING_ARCS - dark);
    if (!isRunning || dark <= 0) return;
    timer = setTimeout(follow, left - dark * step, dark * step - 0.001, step, true);
  }

  return { light, follow: (beat, isRunning) => follow(beat.in, beat.every / RING_ARCS, isRunning) };
}
