import type { Brush } from './cell.ts';
import type { Look } from './look.ts';

/** The largest cell, in whole device pixels, with which a grid fits in so many CSS pixels. */
export function cellSizeFor(width: number, height: number, columns: number, rows: number): number {
  return Math.max(1, Math.floor(Math.min(width / columns, height / rows) * devicePixelRatio));
}

/** Empties a canvas and gives it one pixel for each of the screen's, so that cells are sharp. */
export function prepare(
  canvas: HTMLCanvasElement,
  columns: number,
  rows: number,
  size: number,
  look: Look,
): Brush {
  canvas.width = Math.round(columns * size);
  canvas.height = Math.round(rows * size);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  return { context: canvas.getContext('2d')!, size, look };
}
