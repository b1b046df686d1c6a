// Effects change only transform and opacity. The compositor runs those, so they cost no script
// in any frame and can delay no input.
import type { Cell } from '../engine/index.ts';
import type { Box } from './box.ts';
import { append, place, translation } from './elements.ts';
import type { Playfield } from './playfield.ts';

/** A square that is thrown. Lengths are in cells. */
export interface Shard {
  /** The corner of the cell in whose middle it starts. */
  from: Cell;
  colour: string;
  side?: number;
  /** How far the throw alone would carry it, and how far it falls meanwhile. */
  thrown: Cell;
  fall: number;
  /** The parts of the effect's time before it starts and after it has gone. */
  wait?: number;
  spare?: number;
  /** How late it shrinks: under 1 is at once, over 1 at the end. */
  lasting?: number;
}

/** Things that move together, and are removed together. */
export interface Effect {
  layer: HTMLElement;
  /** With reduced motion, an element only fades. */
  play(element: Element, frames: Keyframe[]): void;
  addBar(box: Box, colour: string, frames: Keyframe[]): HTMLElement;
  addShard(shard: Shard): void;
}

/** A fast replay must not pile them up. */
const MOST_EFFECTS = 6;
/** The moments of a flight that are joined by straight lines. */
const FLIGHT = [0, 0.12, 0.3, 0.5, 0.75, 1];

export const EASE_OUT = 'cubic-bezier(.2,.8,.3,1)';

export const between = (least: number, most: number): number =>
  least + Math.random() * (most - least);

/** All its parts last equally long, so that the main thread wakes only once, at the end. */
export function startEffect({ effects, brush }: Playfield, duration: number): Effect {
  if (effects.children.length >= MOST_EFFECTS) effects.firstChild!.remove();
  const layer = append(effects, 'playfield-effect');
  const { reducedMotion } = brush.look;
  let isTimed = false;

  function play(element: Element, frames: Keyframe[]): void {
    const fades = reducedMotion && frames.map((frame) => ({ ...frame, transform: 'none' }));
    const animation = element.animate(fades || frames, { duration, fill: 'both' });
    if (!isTimed) animation.onfinish = () => layer.remove();
    isTimed = true;
  }

  function addBar(box: Box, colour: string, frames: Keyframe[]): HTMLElement {
    const bar = place(append(layer), brush, box);
    bar.style.background = colour;
    play(bar, frames);
    return bar;
  }

  function addShard(shard: Shard): void {
    const { from, colour, side = 0.95, thrown, fall, wait = 0, spare = 0, lasting = 1 } = shard;
    const spin = between(90, 320) * (thrown[0] < 0 ? -1 : 1);
    const flight = FLIGHT.map((time) => {
      const carried = 1 - (1 - time) ** 2.5;
      const way = translation(brush, thrown[0] * carried, thrown[1] * carried + fall * time ** 2);
      return {
        offset: wait + time * (1 - wait - spare),
        transform: `${way}rotate(${spin * time}deg)scale(${1 - time ** lasting})`,
      };
    });
    const frames = reducedMotion
      ? [{ opacity: 1 }, { opacity: 0, offset: 0.4 }, { opacity: 0 }]
      : [{ ...flight[0], offset: 0 }, ...flight, { ...flight.at(-1), offset: 1 }];
    const margin = (1 - side) / 2;
    addBar([from[0] + margin, from[1] + margin, side, side], colour, frames);
  }

  return { layer, play, addBar, addShard };
}
