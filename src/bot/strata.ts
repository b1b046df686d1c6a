import { BOMB, EARTH, EMPTY, GEM, ROCK, type Board, type Snapshot } from '../engine/index.ts';

/** One row of a board, as a bitmask for each sort of cell. */
export interface Stratum {
  filled: number;
  earth: number;
  gems: number;
  rock: number;
  bombs: number;
}

/** From the floor up to the highest row that holds any cell. */
export type Strata = Stratum[];

const DESIGNED_UNITS = ['gems', 'earth', 'clears', 'spins', 'cells'];

/** Whether the game has the drill, or a goal that asks for more than rows or points. */
export function isDesigned({ drill, starLimits, progress }: Snapshot): boolean {
  return Boolean(drill ?? starLimits) || DESIGNED_UNITS.includes(progress?.unit ?? '');
}

/** Whether a landing here is more than a piece that fills rows, so that the engine must be asked. */
export function needsStrata(snapshot: Snapshot): boolean {
  return isDesigned(snapshot) || snapshot.board.some((row) => row.includes(BOMB));
}

function stratumOf(row: string): Stratum {
  const stratum = { ...BLANK };
  for (let x = 0, bit = 1; x < row.length; x++, bit <<= 1) {
    const mark = row[x];
    if (mark === EMPTY) continue;
    stratum.filled |= bit;
    if (mark === EARTH) stratum.earth |= bit;
    else if (mark === GEM) stratum.gems |= bit;
    else if (mark === ROCK) stratum.rock |= bit;
    else if (mark === BOMB) stratum.bombs |= bit;
  }
  return stratum;
}

const BLANK: Stratum = { filled: 0, earth: 0, gems: 0, rock: 0, bombs: 0 };

/** A piece changes few rows, so those of the board `before` it are not read again. */
export function strataOf(board: Board, before?: { board: Board; strata: Strata }): Strata {
  const strata: Strata = [];
  let height = 0;
  for (let row = 0, y = board.length - 1; y >= 0; row++, y--) {
    const isSame = board[y] === before?.board[y];
    const stratum = isSame ? (before!.strata[row] ?? BLANK) : stratumOf(board[y]!);
    strata.push(stratum);
    if (stratum.filled !== 0) height = row + 1;
  }
  return strata.slice(0, height);
}

/** How many cells of one sort there are. */
export function countIn(strata: Strata, sort: keyof Stratum): number {
  let count = 0;
  for (const stratum of strata) {
    for (let cells = stratum[sort]; cells !== 0; cells &= cells - 1) count++;
  }
  return count;
}
