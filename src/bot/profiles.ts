import type { Action } from '../engine/index.ts';
import type { SearchOptions } from './search.ts';

/** How fast and how well a timed player plays. Times are milliseconds. */
export interface Profile extends SearchOptions {
  /** From seeing a piece to the first press. */
  react: number;
  /** For a turn, a drop or a hold. */
  press: number;
  /** For each cell that the piece is moved. */
  cell: number;
  /** Per cent of pieces that it puts one column away from where it meant to. */
  slips: number;
}

const HUMAN_PACE = { react: 250, press: 150, cell: 50 };

export const PROFILES = {
  human: { ...HUMAN_PACE, slips: 0 },
  sloppy: { ...HUMAN_PACE, slips: 15, nodes: 0 },
} satisfies Record<string, Profile>;

/** The rival of a match, for strengths 1 to 7. */
export const RIVALS: Profile[] = [
  { react: 2200, press: 300, cell: 120, slips: 15, nodes: 0 },
  { react: 1700, press: 260, cell: 105, slips: 10, nodes: 0 },
  { react: 1200, press: 220, cell: 90, slips: 7, nodes: 0 },
  { react: 850, press: 180, cell: 75, slips: 5, nodes: 0 },
  { react: 600, press: 150, cell: 60, slips: 3, nodes: 300 },
  { react: 380, press: 120, cell: 45, slips: 1, nodes: 300 },
  { react: 200, press: 90, cell: 35, slips: 0 },
];

/** A half turn takes as long as two turns. */
export function timeFor({ press, cell }: Profile, action: Action): number {
  if (action === 'left' || action === 'right' || action === 'down') return cell;
  return action === 'turnHalf' ? 2 * press : press;
}
