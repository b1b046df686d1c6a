import { isEmptyRow, type Snapshot } from '../engine/index.ts';

const DANGER_ROWS = 4;

/** Whether the stack is near the top. */
export function isInDanger({ board }: Pick<Snapshot, 'board'>): boolean {
  return !isEmptyRow(board[Math.min(DANGER_ROWS, board.length >> 2)]!);
}
