import { EMPTY, ROCK, withMark, type Board } from './board.ts';
import type { Cell } from './pieces.ts';

export const FULL_CHARGE = 3;

/** A beat's turn adds one, and a turn by hand empties it. */
export function chargeAfter(charge: number, turnedBy: 'player' | 'beat'): number {
  return turnedBy === 'beat' ? Math.min(charge + 1, FULL_CHARGE) : 0;
}

/** What the drill does in one column: all from row `top` down to the last gap closes up. */
export interface Bore {
  x: number;
  top: number;
  /** The rows of the empty cells that are closed, nearest first. */
  gaps: number[];
}

/** Under a piece that has just been locked. Rows count from the top of `board`. */
export function boresUnder(board: Board, cells: Cell[], charge: number): Bore[] {
  const bores: Bore[] = [];
  for (const [x, y] of cells) {
    if (cells.some((other) => other[0] === x && other[1] > y)) continue;
    const gaps: number[] = [];
    for (let row = y + 1; row < board.length && gaps.length < charge; row++) {
      if (board[row]![x] === ROCK) break;
      if (board[row]![x] === EMPTY) gaps.push(row);
    }
    if (gaps.length === 0) continue;
    // Rock over the piece holds up what lies on it.
    let top = y;
    while (top > 0 && board[top - 1]![x] !== ROCK) top--;
    bores.push({ x, top, gaps });
  }
  return bores;
}

export function drilled(board: Board, bores: Bore[]): Board {
  const rows = [...board];
  for (const { x, top, gaps } of bores) {
    let to = gaps.at(-1)!;
    for (let from = to; to >= top; from--) {
      if (gaps.includes(from)) continue;
      const mark = from < top ? EMPTY : board[from]![x]!;
      if (rows[to]![x] !== mark) rows[to] = withMark(rows[to]!, x, mark);
      to--;
    }
  }
  return rows;
}
