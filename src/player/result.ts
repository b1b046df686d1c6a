import { contestOf, needsWin } from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import {
  categoryOf,
  type Category,
  type Ending,
  type GameInfo,
  type Purpose,
} from './game-info.ts';

/** A line of the history. */
export interface Result {
  id: string;
  at: number;
  /** A shared game is someone else's replay. */
  purpose: Purpose | 'shared';
  category: Category;
  contest: string;
  mode: string;
  status: Ending;
  level: number;
  score: number;
  lines: number;
  pieces: number;
  time: number;
  /** The history's cap spares a game that the player has kept. */
  kept: boolean;
  origin?: string;
}

/** The part of a result that its replay decides. */
export type Figures = Omit<Result, 'id' | 'at' | 'purpose' | 'category' | 'kept' | 'origin'>;

export function figuresOf(setup: Setup, snapshot: Snapshot): Figures {
  const { mode, status, level, score, lines, pieces, time } = snapshot;
  const ending = status === 'won' || status === 'over' ? status : 'abandoned';
  return { contest: contestOf(setup), mode, status: ending, level, score, lines, pieces, time };
}

export function resultOf(info: GameInfo, setup: Setup, snapshot: Snapshot, at: number): Result {
  const { id, purpose, origin } = info;
  return {
    id,
    at,
    purpose,
    category: categoryOf(info),
    kept: false,
    ...(origin && { origin }),
    ...figuresOf(setup, snapshot),
  };
}

/** A race against the clock that was not won has no time to compare. */
export function isComparable({ contest, status }: Pick<Result, 'contest' | 'status'>): boolean {
  return !needsWin(contest) || status === 'won';
}

/** A game that ends before its first piece is placed leaves nothing in the history. */
export const leavesReplay = ({ pieces }: Pick<Snapshot, 'pieces'>): boolean => pieces > 0;
