import type { Kind } from '../engine/index.ts';
import { PALETTES, type Look } from './look.ts';

/** A canvas and how to paint it. `size` is a cell's side in device pixels. */
export interface Brush {
  context: CanvasRenderingContext2D;
  size: number;
  look: Look;
}

/** A spinner's cells are round; the landing shadow's are hollow. */
export type CellStyle = 'solid' | 'round' | 'hollow';

/** Three by three, so that they stay apart on the smallest cells. */
const PATTERNS: Record<Kind, string> = {
  I: '...###...',
  O: '####.####',
  T: '.#.###.#.',
  S: '..#.#.#..',
  Z: '#.#.#.#.#',
  J: '.#..#..#.',
  L: '#..#..###',
};

/** The line between two cells, in device pixels. */
export function gapOf(size: number): number {
  return size < 6 ? 0 : Math.max(1, Math.round(size / 20));
}

function paintPattern({ context, size, look }: Brush, kind: Kind, left: number, top: number): void {
  const dot = Math.max(1, Math.round(size / 6));
  const margin = (size - gapOf(size) - 3 * dot) >> 1;
  context.fillStyle = PALETTES[look.theme].mark;
  [...PATTERNS[kind]].forEach((mark, index) => {
    if (mark !== '#') return;
    const [x, y] = [index % 3, Math.floor(index / 3)];
    context.fillRect(left + margin + x * dot, top + margin + y * dot, dot, dot);
  });
}

export function paintEmpty({ context, size, look }: Brush, left: number, top: number): void {
  const { lines, empty } = PALETTES[look.theme];
  context.fillStyle = lines;
  context.fillRect(left, top, size, size);
  context.fillStyle = empty;
  context.fillRect(left, top, size - gapOf(size), size - gapOf(size));
}

export function paintCell(
  brush: Brush,
  kind: Kind,
  style: CellStyle,
  left: number,
  top: number,
): void {
  const { context, size, look } = brush;
  const palette = PALETTES[look.theme];
  const side = size - gapOf(size);
  context.fillStyle = palette.kinds[kind];
  if (style === 'round') {
    context.beginPath();
    context.arc(left + side / 2, top + side / 2, side / 2, 0, 2 * Math.PI);
    context.fill();
  } else {
    context.fillRect(left, top, side, side);
  }
  if (style === 'hollow') {
    const rim = Math.max(1, Math.round(size / 14));
    context.fillStyle = palette.empty;
    context.fillRect(left + rim, top + rim, side - 2 * rim, side - 2 * rim);
  } else if (look.patterns) {
    paintPattern(brush, kind, left, top);
  }
}
