import type { Cell, Kind } from './pieces.ts';

export const EMPTY = '.';

/** Rows as strings, top first and hidden ones included. A board is replaced, never changed. */
export type Board = readonly string[];

/** Whether a cell is on the board and empty. */
export type IsFree = (x: number, y: number) => boolean;

export function emptyRows(count: number, columns: number): string[] {
  return Array<string>(count).fill(EMPTY.repeat(columns));
}

export function isEmptyRow(row: string): boolean {
  return !/[^.]/.test(row);
}

/** The rows from the floor up to the highest filled cell. */
export function heightOf(board: Board): number {
  const top = board.findIndex((row) => !isEmptyRow(row));
  return top < 0 ? 0 : board.length - top;
}

export function isRow(row: unknown, columns: number): row is string {
  return typeof row === 'string' && row.length === columns && /^[.IOTSZJL]+$/.test(row);
}

/** A board of `height` rows with `stack` at its bottom. */
export function boardOn(stack: Board, height: number, columns: number): Board {
  return [...emptyRows(height - stack.length, columns), ...stack];
}

export function freeCellsOf(board: Board, hiddenRows: number): IsFree {
  return (x, y) => board[y + hiddenRows]?.[x] === EMPTY;
}

export function hasRoom(isFree: IsFree, shape: Cell[], x: number, y: number): boolean {
  return shape.every((cell) => isFree(x + cell[0], y + cell[1]));
}

export function withCells(board: Board, hiddenRows: number, cells: Cell[], kind: Kind): Board {
  const rows = [...board];
  for (const [x, y] of cells) {
    const row = rows[y + hiddenRows]!;
    rows[y + hiddenRows] = row.slice(0, x) + kind + row.slice(x + 1);
  }
  return rows;
}

/** The `y` of each full row among those that `cells` cover, top first. */
export function fullRowsAmong(board: Board, hiddenRows: number, cells: Cell[]): number[] {
  return [...new Set(cells.map(([, y]) => y))]
    .filter((y) => !board[y + hiddenRows]!.includes(EMPTY))
    .sort((above, below) => above - below);
}

export function withoutRows(board: Board, hiddenRows: number, rows: number[]): Board {
  const kept = board.filter((_, index) => !rows.includes(index - hiddenRows));
  return boardOn(kept, board.length, board[0]!.length);
}
