import { EMPTY, type Cell, type Kind } from '../engine/index.ts';
import { gapOf, paintCell, paintEmpty, type Brush, type CellStyle } from './cell.ts';
import { PALETTES } from './look.ts';
import type { Outline, Picture } from './renderer.ts';

interface Overlay {
  piece?: [Kind, CellStyle];
  /** Bits for the top, right, bottom and left sides. */
  edges?: number;
  label?: string;
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** What lies over the stack, by row and then by column. */
function overlaysOf(picture: Picture, outlines: Outline[]): Map<number, Overlay[]> {
  const rows = new Map<number, Overlay[]>();
  const at = ([x, y]: Cell): Overlay => ((rows.get(y) ?? rows.set(y, []).get(y)!)[x] ??= {});
  const { piece, landing, shadow } = picture;
  if (piece) {
    if (shadow) landing?.forEach((cell) => (at(cell).piece = [piece.kind, 'hollow']));
    for (const cell of piece.cells)
      at(cell).piece = [piece.kind, piece.spinner ? 'round' : 'solid'];
  }
  for (const { cells, label } of outlines) {
    for (const [x, y] of cells) {
      const overlay = at([x, y]);
      SIDES.forEach(([dx, dy], side) => {
        const isInside = cells.some((cell) => cell[0] === x + dx && cell[1] === y + dy);
        overlay.edges = (overlay.edges ?? 0) | (isInside ? 0 : 1 << side);
      });
    }
    const unlabelled = cells.map(at).find((overlay) => !overlay.label);
    if (unlabelled) unlabelled.label = label;
  }
  return rows;
}

function paintOutline(
  brush: Brush,
  { edges = 0, label }: Overlay,
  left: number,
  top: number,
): void {
  const { context, size, look } = brush;
  const line = 2 * gapOf(size) || 1;
  context.fillStyle = PALETTES[look.theme].ink;
  if (edges & 1) context.fillRect(left, top, size, line);
  if (edges & 2) context.fillRect(left + size - line, top, line, size);
  if (edges & 4) context.fillRect(left, top + size - line, size, line);
  if (edges & 8) context.fillRect(left, top, line, size);
  if (!label) return;
  context.font = `bold ${Math.floor(size * 0.7)}px sans-serif`;
  context.textAlign = 'center';
  context.fillText(label, left + size / 2, top + size * 0.75, size * 0.8);
}

/**
 * Makes a function that paints `rowCount` rows of a picture from `firstRow` on. It remembers what
 * it painted, and touches only the cells that have changed.
 */
export function createPainter(
  brush: Brush,
  firstRow: number,
  rowCount: number,
): (picture: Picture, outlines?: Outline[]) => void {
  const painted = Array.from({ length: rowCount }, () => ({ plain: '', cells: [] as string[] }));

  function paint(locked: string, overlay: Overlay | undefined, left: number, top: number): void {
    paintEmpty(brush, left, top);
    if (locked !== EMPTY) paintCell(brush, locked as Kind, 'solid', left, top);
    if (overlay?.piece) paintCell(brush, ...overlay.piece, left, top);
    if (overlay) paintOutline(brush, overlay, left, top);
  }

  return (picture, outlines = []) => {
    const overlays = overlaysOf(picture, outlines);
    painted.forEach((known, index) => {
      const y = firstRow + index;
      const row = y < 0 ? picture.hidden!.at(y)! : picture.board[y]!;
      const over = overlays.get(y);
      if (!over && known.plain === row) return;
      known.plain = over ? '' : row;
      for (let x = 0; x < row.length; x++) {
        const overlay = over?.[x];
        const key = overlay ? `${row[x]}${overlay.piece}${overlay.edges}${overlay.label}` : row[x]!;
        if (key === known.cells[x]) continue;
        known.cells[x] = key;
        paint(row[x]!, overlay, x * brush.size, index * brush.size);
      }
    });
  };
}
