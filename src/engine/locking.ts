import { cellsMarked, GEM, isEmptyRow, MARKS } from './board.ts';
import { reachTop } from './ending.ts';
import { bringNextPiece } from './entrance.ts';
import { landingOf, type Landing } from './landing.ts';
import { freeCells, isResting } from './motion.ts';
import { cellsOf, type Cell } from './pieces.ts';
import { isDifficult, type Award, type Spin } from './rules/rule-set.ts';
import type { Falling, Play, State } from './state.ts';

export function addPoints(state: State, points: number): void {
  state.score += points;
  state.levelPoints += points;
}

const lowered = (cells: Cell[], rows: number): Cell[] => cells.map(([x, y]) => [x, y + rows]);

/** What the piece would do if it were locked on these cells. Its rows count the hidden ones. */
export function landingOn({ state, rules }: Play, piece: Falling, cells: Cell[]): Landing {
  return landingOf(state.board, piece.kind, lowered(cells, rules.hiddenRows), piece.charge);
}

function clearRows(play: Play, landing: Landing): number {
  const { state } = play;
  const { hiddenRows } = play.rules;
  const { drilled, blasted, bombs } = landing;
  const rows = landing.rows.map((y) => y - hiddenRows);
  if (rows.length === 0) return 0;
  const isBlasted = ([x, y]: Cell): boolean => blasted[y]![x] !== drilled[y]![x];
  const visible = (cells: Cell[]): Cell[] => lowered(cells, -hiddenRows);
  if (bombs.length > 0) {
    const cells = [...MARKS].flatMap((mark) => cellsMarked(drilled, mark)).filter(isBlasted);
    play.emit({ type: 'blasted', bombs: visible(bombs), cells: visible(cells) });
  }
  play.emit({ type: 'cleared', rows, before: blasted.slice(hiddenRows) });
  const gems = cellsMarked(drilled, GEM).filter(
    (gem) => landing.rows.includes(gem[1]) || isBlasted(gem),
  );
  if (gems.length > 0) play.emit({ type: 'collected', gems: visible(gems) });
  const firstObstacleRow = state.setup.rows - state.obstacleRows;
  state.obstacleRows -= rows.filter((y) => y >= firstObstacleRow).length;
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
  if (award.points > 0 && !play.mode.isUnpaid?.(state)) {
    addPoints(state, award.points);
    play.emit({ type: 'scored', award });
  }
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
  const landing = landingOn(play, piece, cells);
  state.board = landing.board;
  state.piece = null;
  state.pieces++;
  play.emit({ type: 'fixed', kind, cells, dropped });
  const { bores } = landing;
  if (bores.length > 0) play.emit({ type: 'drilled', bores, charge: piece.charge! });

  const award = reward(play, clearRows(play, landing), spin);
  if (cells.every(([, y]) => y < 0) && !reachTop(play)) return;
  mode.onFixed?.(play, award);
  if (state.status === 'playing') bringNextPiece(play);
}

export function lockIfDue(play: Play): void {
  const { piece, time } = play.state;
  if (piece && (piece.lockAt ?? Infinity) <= time && isResting(play, piece))
    lock(play, piece, null);
}
