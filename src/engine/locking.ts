import { fullRowsAmong, isEmptyRow, withCells, withoutRows } from './board.ts';
import { reachTop } from './ending.ts';
import { bringNextPiece } from './entrance.ts';
import { isDifficult } from './rules/modern/points.ts';
import { freeCells, isResting } from './motion.ts';
import { cellsOf, type Cell } from './pieces.ts';
import type { Award, Spin } from './rules/rule-set.ts';
import type { Falling, Play, State } from './state.ts';

export function addPoints(state: State, points: number): void {
  state.score += points;
  state.levelPoints += points;
}

function clearRows(play: Play, cells: Cell[]): number {
  const { state } = play;
  const { hiddenRows } = play.rules;
  const rows = fullRowsAmong(state.board, hiddenRows, cells);
  if (rows.length === 0) return 0;
  play.emit({ type: 'cleared', rows, before: state.board.slice(hiddenRows) });
  const firstObstacleRow = state.setup.rows - state.obstacleRows;
  state.obstacleRows -= rows.filter((y) => y >= firstObstacleRow).length;
  state.board = withoutRows(state.board, hiddenRows, rows);
  state.lines += rows.length;
  return rows.length;
}

function reward(play: Play, rows: number, spin: Spin): Award {
  const { state, rules } = play;
  const perfect = rows > 0 && state.board.every(isEmptyRow);
  const award = rules.award({ rows, spin, perfect }, state.streak, state.level);
  state.streak =
    rows > 0
      ? { clears: state.streak.clears + 1, difficult: isDifficult(award) }
      : { ...state.streak, clears: 0 };
  addPoints(state, award.points);
  if (award.points > 0) play.emit({ type: 'scored', award });
  return award;
}

/** Makes the piece part of the stack. `dropped` is how far a drop took it, if one did. */
export function lock(play: Play, piece: Falling, dropped: number | null): void {
  const { state, rules, mode } = play;
  const { kind, lastMovement } = piece;
  const cells = cellsOf(rules.shapes, piece);
  const spin =
    lastMovement === 'step'
      ? 'none'
      : rules.spinOf(piece, lastMovement === 'lastKick', freeCells(play));
  state.board = withCells(state.board, rules.hiddenRows, cells, kind);
  state.piece = null;
  state.pieces++;
  play.emit({ type: 'fixed', kind, cells, dropped });

  const award = reward(play, clearRows(play, cells), spin);
  if (cells.every(([, y]) => y < 0) && !reachTop(play)) return;
  mode.onFixed?.(play, award);
  if (state.status === 'playing') bringNextPiece(play);
}

export function lockIfDue(play: Play): void {
  const { piece, time } = play.state;
  if (piece && (piece.lockAt ?? Infinity) <= time && isResting(play, piece))
    lock(play, piece, null);
}
