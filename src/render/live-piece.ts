import type { Action, Cell, Snapshot } from '../engine/index.ts';
import { boxAround, middleOf } from './box.ts';
import {
  drawPiece,
  drawRing,
  drawShadow,
  RING_ARCS,
  RING_RADIUS,
  type Brush,
  type Piece,
} from './drawings.ts';
import { addSprite, append, translation, type Sprite } from './elements.ts';
import type { Picture } from './renderer.ts';

/** The piece in the air, its shadow and its ring. A move changes only their transforms. */
export interface LivePiece {
  draw(picture: Picture & Partial<Pick<Snapshot, 'beat'>>, isRunning?: boolean): void;
  nudge(action: Action): void;
}

/** A held key is refused many times a second. */
const NUDGE_GAP_MS = 350;
const NUDGE_PX = 3;

/** Puts a layer at a cell, or hides it. */
type Move = (at?: Cell | null | false) => void;

function mover(holder: HTMLElement, brush: Brush): Move {
  let last: string | undefined;
  return (at) => {
    const transform = at ? translation(brush, ...at) : '';
    if (transform === last) return;
    if (!transform !== !last || last === undefined) holder.hidden = !at;
    holder.style.transform = last = transform;
  };
}

const cornerOf = (cells: Cell[]): Cell => boxAround(cells).slice(0, 2) as Cell;

export function addLivePiece(parent: HTMLElement, brush: Brush): LivePiece {
  const addPart = (corner: number, side: number): Sprite & { move: Move } => {
    const holder = append(parent, 'playfield-mover');
    return {
      ...addSprite(holder, brush, [corner, corner, side, side]),
      move: mover(holder, brush),
    };
  };
  const shadow = addPart(0, 4);
  const ring = addPart(-RING_RADIUS, 2 * RING_RADIUS);
  const body = addPart(0, 4);
  let shown: Piece | undefined;
  let shownKey = '';
  let litArcs = -1;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let nudgedAt = -Infinity;

  function reshape({ kind, cells, spinner }: Piece): void {
    const [left, top] = cornerOf(cells);
    shown = { kind, spinner, cells: cells.map(([x, y]) => [x - left, y - top]) };
    const key = `${kind} ${spinner} ${shown.cells}`;
    if (key === shownKey) return;
    shownKey = key;
    body.show(drawPiece(brush, shown));
    shadow.show(drawShadow(brush, shown));
  }

  function light(arcs: number): void {
    if (arcs !== litArcs) ring.show(drawRing(brush, (litArcs = arcs)));
  }

  /** An arc lights in each third of a beat. A timer costs far less than an animation would. */
  function countDown(left: number, every: number, isRunning?: boolean): void {
    const step = every / RING_ARCS;
    const dark = Math.min(Math.ceil(left / step), RING_ARCS) - 1;
    light(RING_ARCS - dark);
    if (!isRunning || dark <= 0) return;
    timer = setTimeout(() => countDown((dark - 1e-6) * step, every, true), left - dark * step);
  }

  return {
    draw({ piece, landing, shadow: hasShadow, beat }, isRunning) {
      clearTimeout(timer);
      if (piece) reshape(piece);
      const corner = piece && cornerOf(piece.cells);
      const landingCorner = piece && landing && cornerOf(landing);
      const isResting = corner?.[1] === landingCorner?.[1];
      body.move(corner);
      shadow.move(hasShadow && !isResting && landingCorner);
      ring.move(piece?.spinner && middleOf(boxAround(piece.cells)));
      // No beat turns a piece that has landed.
      if (beat && !isResting) countDown(beat.in, beat.every, isRunning);
      else if (piece?.spinner) light(beat ? 0 : RING_ARCS);
    },

    nudge(action) {
      if (!shown || performance.now() - nudgedAt < NUDGE_GAP_MS) return;
      nudgedAt = performance.now();
      const sign = action === 'left' || action === 'turnBack' ? -1 : 1;
      const [x, y] = middleOf(boxAround(shown.cells));
      const transform = action.startsWith('turn')
        ? `rotate(${sign * 7}deg)`
        : `translate(${sign * NUDGE_PX}px)`;
      const peak = brush.look.reducedMotion ? { opacity: 0.6 } : { transform };
      body.element.style.transformOrigin = `${x * 25}% ${y * 25}%`;
      body.element.animate([{ ...peak, offset: 0.25 }], { duration: 140, easing: 'ease-out' });
    },
  };
}
