import type { Cell } from '../engine/index.ts';

/** A rectangle, in cells. */
export type Box = [x: number, y: number, width: number, height: number];

export function boxAround(cells: Cell[]): Box {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) + 1 - x, Math.max(...ys) + 1 - y];
}

export function middleOf([x, y, width, height]: Box): Cell {
  return [x + width / 2, y + height / 2];
}

export function overlap([x, y, width, height]: Box, other: Box): boolean {
  const [left, top, otherWidth, otherHeight] = other;
  return x < left + otherWidth && left < x + width && y < top + otherHeight && top < y + height;
}
