import type { Layout } from '../design.ts';
import { checkWhole } from '../option-error.ts';
import type { GameOptions } from '../options.ts';
import type { RulesName } from '../rules/rule-set.ts';

export interface Puzzle extends Layout {
  queue: string;
  rules: RulesName;
  /** The height of its board. */
  rows: number;
}

export type PackName = 'tucks' | 'drills' | 'bombs' | 'sweeps' | 'spins';

export interface Pack {
  name: PackName;
  puzzles: readonly Puzzle[];
}

const FIRST: Puzzle = {
  name: 'Under the Eave',
  rules: 'classic',
  rows: 10,
  queue: 'OL',
  goal: { type: 'rows', count: 2 },
  board: ['xxx...', 'x..xxx', 'x..xxx'],
};

export const PACKS: readonly Pack[] = (
  ['tucks', 'drills', 'bombs', 'sweeps', 'spins'] as const
).map((name) => ({ name, puzzles: Array(15).fill(FIRST) }));

/** Puzzle 1 comes first. */
export const PUZZLES: readonly Puzzle[] = PACKS.flatMap(({ puzzles }) => puzzles);

/** A puzzle sets its own rules and size. It has the drill if it has a spinner. */
export function withPuzzle(options: GameOptions): GameOptions {
  const { level = 1, levelVersion = 1 } = options;
  checkWhole('level', level, 1, PUZZLES.length);
  checkWhole('levelVersion', levelVersion, 1, 1);
  const { rules, rows, ...design } = PUZZLES[level - 1]!;
  const drill = /[a-z]/.test(design.queue) || undefined;
  return { ...options, rules, rows, columns: design.board[0]!.length, drill, levelVersion, design };
}
