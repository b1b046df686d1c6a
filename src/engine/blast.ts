import { BOMB, cellsMarked, EMPTY, withMark, type Board } from './board.ts';
import type { Cell } from './pieces.ts';

/** A bomb empties every cell within this many rows and columns. */
export const BLAST_REACH = 2;

const isWithinReach = (a: Cell, b: Cell): boolean =>
  Math.abs(a[0] - b[0]) <= BLAST_REACH && Math.abs(a[1] - b[1]) <= BLAST_REACH;

/** The bombs in full rows, and then those that they set off, in the order of the chain. */
export function bombsSetOff(board: Board, fullRows: number[]): Cell[] {
  if (!fullRows.some((y) => board[y]!.includes(BOMB))) return [];
  const all = cellsMarked(board, BOMB);
  const chain = new Set(all.filter(([, y]) => fullRows.includes(y)));
  for (const bomb of chain) {
    for (const other of all) if (isWithinReach(bomb, other)) chain.add(other);
  }
  return [...chain];
}

/** Nothing falls into the craters. Full rows are left whole, to be cleared as rows. */
export function blasted(board: Board, bombs: Cell[], fullRows: number[]): Board {
  return board.map((row, y) => {
    if (fullRows.includes(y)) return row;
    for (let x = 0; x < row.length; x++) {
      if (bombs.some((bomb) => isWithinReach(bomb, [x, y]))) row = withMark(row, x, EMPTY);
    }
    return row;
  });
}
