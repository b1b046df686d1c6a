import { RULE_SETS, shapeOf, type Dealt } from '../engine/index.ts';
import { prepare } from './canvas.ts';
import { paintCell } from './cell.ts';
import type { Look } from './look.ts';

const SLOT_COLUMNS = 4;

/** Paints one piece lying flat, in the middle of a slot whose cells are `cellPx` CSS pixels. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  piece: Dealt,
  cellPx: number,
  look: Look,
): void {
  const size = Math.round(cellPx * devicePixelRatio);
  const brush = prepare(canvas, SLOT_COLUMNS, 2, size, look);
  const cells = shapeOf(RULE_SETS.classic.shapes, { kind: piece.kind, state: 0 });
  const margin = (axis: 0 | 1, room: number): number =>
    ((room - 1 - Math.max(...cells.map((cell) => cell[axis]))) * size) >> 1;
  const [left, top] = [margin(0, SLOT_COLUMNS), margin(1, 2)];
  for (const [x, y] of cells) {
    paintCell(
      brush,
      piece.kind,
      piece.spinner ? 'round' : 'solid',
      left + x * size,
      top + y * size,
    );
  }
}
