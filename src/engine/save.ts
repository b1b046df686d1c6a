import { freeCellsOf, hasRoom, isRow } from './board.ts';
import { UNDO_DEPTH } from './entrance.ts';
import type { Modes } from './mode.ts';
import { checkWhole, OptionError } from './option-error.ts';
import { checkOptions, type Setup } from './options.ts';
import { isKind, shapeOf, STATES } from './pieces.ts';
import { RULE_SETS } from './rule-sets.ts';
import { MOVEMENTS, STATUSES, type Falling, type State } from './state.ts';
import { TUNING } from './tuning.ts';

export const SAVE_VERSION = 1;

/** A game's whole state, as plain JSON. */
export interface Save {
  version: number;
  state: State;
}

/** Returns a copy of a sound value, with nothing but the known fields. Throws for any other. */
type Reader = (value: unknown, path: string) => unknown;

function refuse(path: string, value: unknown): never {
  throw new OptionError(path, 'something that a game could have saved', value);
}

const where =
  (isSound: (value: never) => boolean): Reader =>
  (value, path) =>
    isSound(value as never) ? value : refuse(path, value);
const within = (least: number, most: number): Reader =>
  where((value: number) => Number.isInteger(value) && value >= least && value <= most);
const oneOf = (choices: readonly unknown[]): Reader => where((value) => choices.includes(value));
const orNull =
  (read: Reader): Reader =>
  (value, path) =>
    value === null ? null : read(value, path);
const listOf =
  (read: Reader, least: number, most: number): Reader =>
  (value, path) =>
    Array.isArray(value) && value.length >= least && value.length <= most
      ? Array.from(value, (item) => read(item, path))
      : refuse(path, value);
const recordOf =
  (fields: Record<string, Reader>): Reader =>
  (value, path) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, read]) => [
        name,
        read(Object(value)[name], `${path}.${name}`),
      ]),
    );

const count = within(0, Number.MAX_SAFE_INTEGER);
const flag = oneOf([true, false]);
const coordinate = within(-99, 99);
const dealt = { kind: where(isKind), spinner: flag };

function stateReader(setup: Setup, modes: Modes, time: number, isRival: boolean): Reader {
  const mode = modes[setup.mode]!;
  const height = RULE_SETS[setup.rules].hiddenRows + setup.rows;
  const row = where((value) => isRow(value, setup.columns));
  const level = within(1, mode.topLevel ?? TUNING.topLevel);
  const past = within(0, time);
  const position = {
    board: listOf(row, height, height),
    queue: listOf(recordOf(dealt), 0, 2000),
    dealt: count,
    held: orNull(recordOf(dealt)),
    level,
    score: count,
    levelPoints: count,
    lines: count,
    pieces: count,
    streak: recordOf({ clears: count, difficult: flag }),
    obstacleRows: within(0, height),
  };
  const piece = {
    ...dealt,
    state: oneOf(STATES),
    x: coordinate,
    y: coordinate,
    appearedAt: past,
    fallingSince: past,
    lockAt: orNull(count),
    lockResets: count,
    deepest: coordinate,
    steadyUntil: orNull(count),
    lastMovement: oneOf(MOVEMENTS),
    swapped: flag,
  } satisfies Record<keyof Falling, Reader>;
  const hasRival = mode.rival && !isRival;
  return recordOf({
    ...position,
    setup: () => setup,
    status: oneOf(STATUSES.filter((status) => mode.target || status !== 'levelPassed')),
    time: oneOf([time]),
    piece: orNull(recordOf(piece)),
    serial: count,
    entry: recordOf({ level, score: count, pieces: count, time: past }),
    obstaclesDealt: count,
    alarm: orNull(count),
    incoming: within(0, 9999),
    history: listOf(recordOf(position), 0, mode.undo ? UNDO_DEPTH + 1 : 0),
    rival: hasRival ? stateReader(setup, modes, time, true) : oneOf([null]),
  } satisfies Record<keyof State, Reader>);
}

/** What sound fields cannot show: a piece in play has room, and nothing is overdue. */
function checkPiece({ setup, status, board, piece, time, alarm }: State): void {
  if ((status === 'playing') !== (piece !== null)) refuse('save.state.piece', piece);
  if (!piece) return;
  const { hiddenRows, shapes } = RULE_SETS[setup.rules];
  const fitsAt = (y: number): boolean =>
    hasRoom(freeCellsOf(board, hiddenRows), shapeOf(shapes, piece), piece.x, y);
  const isOverdue = (piece.lockAt ?? Infinity) <= time && !fitsAt(piece.y + 1);
  if (!fitsAt(piece.y) || isOverdue) refuse('save.state.piece', piece);
  if ((alarm ?? Infinity) <= time) refuse('save.state.alarm', alarm);
}

export function makeSave(state: State): Save {
  return { version: SAVE_VERSION, state: structuredClone(state) };
}

export function parseSave(save: unknown, modes: Modes): State {
  const { version, state: given } = Object(save) as Partial<Save>;
  checkWhole('save.version', version, 1, SAVE_VERSION);
  const setup = checkOptions(given?.setup, modes);
  const time = count(given?.time, 'save.state.time') as number;
  const state = stateReader(setup, modes, time, false)(given, 'save.state') as State;
  checkPiece(state);
  if (state.rival) checkPiece(state.rival);
  return state;
}
