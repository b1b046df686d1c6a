// The ways to draw a piece that stars unlock. None is round, since that marks a spinner.
import type { Cell } from '../engine/index.ts';
import { diamonds, discs, joined, rectangle, seamOf } from './shapes.ts';

type Body = (cells: Cell[], size: number) => string;

/** Draws each cell alone, from its corner and its side. */
const each =
  (draw: (x: number, y: number, side: number) => string): Body =>
  (cells, size) => {
    const seam = seamOf(size);
    return cells.map(([x, y]) => draw(x * size + seam, y * size + seam, size - seam)).join('');
  };

/** Squares, smaller than their cells by this share on each side. */
const squares = (share: number): Body =>
  each((x, y, side) => {
    const inset = Math.round(side * share);
    return rectangle(x + inset, y + inset, side - 2 * inset, side - 2 * inset);
  });

const octagons = each((x, y, side) => {
  const cut = Math.round(side / 5);
  const edge = side - 2 * cut;
  return `M${x + cut} ${y}h${edge}l${cut} ${cut}v${edge}l${-cut} ${cut}h${-edge}l${-cut} ${-cut}v${-edge}z`;
});

const slits = each((x, y, side) => {
  const step = side / 7;
  const slit = (row: number): string =>
    rectangle(x + step, y + Math.round(row * step), 5 * step, Math.ceil(step * 0.6));
  return slit(2) + slit(4.4);
});

const layered =
  (...bodies: Body[]): Body =>
  (cells, size) =>
    bodies.map((body) => body(cells, size)).join('');

const inset =
  (shape: typeof joined, share: number): Body =>
  (cells, size) =>
    shape(cells, size, Math.round(size * share));

export const BODIES = {
  tiles: squares(0.05),
  studs: layered(joined, inset(discs, 0.2), inset(discs, 0.27)),
  frames: layered(squares(0), squares(0.16), squares(0.28)),
  facets: layered(octagons, inset(diamonds, 0.22), inset(diamonds, 0.31)),
  slats: layered(joined, slits),
  stitches: layered(joined, inset(joined, 0.13), inset(joined, 0.19)),
  wires: layered(joined, inset(joined, 0.15), squares(0.34)),
} satisfies Record<string, Body>;
