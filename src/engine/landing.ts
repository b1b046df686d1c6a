import { blasted, bombsSetOff } from './blast.ts';
import { EMPTY, withCells, withoutRows, type Board } from './board.ts';
import { boresUnder, drilled, type Bore } from './drill.ts';
import type { Cell, Kind } from './pieces.ts';

/** All that a locked piece does to a board, step by step. */
export interface Landing {
  bores: Bore[];
  /** With the piece in it, and drilled. */
  drilled: Board;
  /** The rows that are full then, top first. */
  rows: number[];
  bombs: Cell[];
  /** With the craters, and still with the full rows. */
  blasted: Board;
  board: Board;
}

/**
 * Locks a piece, drills, and clears. Rows count from the top of `board`. Without a `charge`, even
 * one of 0, the game has no drill, and only rows that the piece lies in can clear.
 */
export function landingOf(board: Board, kind: Kind, cells: Cell[], charge?: number): Landing {
  const locked = withCells(board, cells, kind);
  const bores = charge ? boresUnder(locked, cells, charge) : [];
  const closed = bores.length > 0 ? drilled(locked, bores) : locked;
  const rows: number[] = [];
  for (let y = 0; y < closed.length; y++) {
    if (closed[y]![0] === EMPTY || closed[y]!.includes(EMPTY)) continue;
    if (charge !== undefined || cells.some((cell) => cell[1] === y)) rows.push(y);
  }
  const bombs = bombsSetOff(closed, rows);
  const cratered = bombs.length > 0 ? blasted(closed, bombs, rows) : closed;
  const after = rows.length > 0 ? withoutRows(cratered, rows) : cratered;
  return { bores, drilled: closed, rows, bombs, blasted: cratered, board: after };
}
