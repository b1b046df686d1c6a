// SVG path data in device pixels, to be filled by the even-odd rule: a shape inside another is a
// hole. `size` is a cell's side.
import type { Cell, Kind } from '../engine/index.ts';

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

/** The gap between two pieces. It lies along the top and the left of each cell. */
export function seamOf(size: number): number {
  return size < 6 ? 0 : Math.max(1, Math.round(size / 20));
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Cells as one shape, `inset` pixels smaller all round. */
export function joined(cells: Cell[], size: number, inset = 0): string {
  const has = (x: number, y: number): boolean =>
    cells.some((cell) => cell[0] === x && cell[1] === y);
  const gap = seamOf(size) + 2 * inset;
  const side = size - gap;
  let path = '';
  for (const [x, y] of cells) {
    const [left, top] = [x * size + gap - inset, y * size + gap - inset];
    const hasRight = has(x + 1, y);
    path += rectangle(left, top, hasRight ? size : side, side);
    if (!has(x, y + 1)) continue;
    path += rectangle(left, top + side, hasRight && has(x + 1, y + 1) ? size : side, gap);
  }
  return path;
}

/** Each cell as a disc, `inset` pixels smaller all round. */
export function discs(cells: Cell[], size: number, inset = 0): string {
  const seam = seamOf(size);
  const radius = (size - seam) / 2 - inset;
  const half = `a${radius} ${radius} 0 0 0 `;
  const disc = ([x, y]: Cell): string =>
    `M${x * size + seam + inset} ${y * size + seam + inset + radius}` +
    `${half}${2 * radius} 0${half}${-2 * radius} 0`;
  return cells.map(disc).join('');
}

/** The mark of a kind, in the middle of each cell. */
export function marks(cells: Cell[], size: number, kind: Kind): string {
  const dot = Math.max(1, Math.round(size / 7));
  const margin = (size + seamOf(size) - 3 * dot) >> 1;
  let path = '';
  for (const [x, y] of cells) {
    for (const { index } of PATTERNS[kind].matchAll(/#/g)) {
      const [left, top] = [(index % 3) * dot, Math.floor(index / 3) * dot];
      path += rectangle(x * size + margin + left, y * size + margin + top, dot, dot);
    }
  }
  return path;
}

/** In the square of this corner and side. */
export function diamond(x: number, y: number, side: number): string {
  const half = side / 2;
  return `M${x + half} ${y}l${half} ${half}l${-half} ${half}l${-half} ${-half}z`;
}

/** Each cell as a diamond, `inset` pixels smaller all round. */
export function diamonds(cells: Cell[], size: number, inset = 0): string {
  const edge = seamOf(size) + inset;
  return cells
    .map(([x, y]) => diamond(x * size + edge, y * size + edge, size - edge - inset))
    .join('');
}

/** Each cell with its corners cut off, and a crack. */
export function boulders(cells: Cell[], size: number): string {
  const u = (size - seamOf(size)) / 8;
  const boulder = ([x, y]: Cell): string =>
    `M${(x + 1) * size - 6 * u} ${(y + 1) * size - 8 * u}h${5 * u}l${u} ${u}v${5 * u}l${-2 * u} ${2 * u}h${-5 * u}l${-u} ${-u}v${-5 * u}z` +
    `m${4 * u} ${u}l${-2 * u} ${4 * u}l${-3 * u} ${2 * u}l${2 * u} ${-3 * u}z`;
  return cells.map(boulder).join('');
}

/** A triangle that stands on the line at `y`. */
export function spike(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}l${-width / 2} ${-height}z`;
}

/** One of a ring's three arcs, clockwise from the top. The ring fills a square of two radii. */
export function arc(index: number, radius: number, width: number): string {
  const [from, to] = [index + 0.05, index + 0.95];
  const inner = radius - width;
  const point = (thirds: number, reach: number): string => {
    const angle = (thirds * 2 * Math.PI) / 3;
    return `${radius + reach * Math.sin(angle)} ${radius - reach * Math.cos(angle)}`;
  };
  return (
    `M${point(from, radius)}A${radius} ${radius} 0 0 1 ${point(to, radius)}` +
    `L${point(to, inner)}A${inner} ${inner} 0 0 0 ${point(from, inner)}z`
  );
}
