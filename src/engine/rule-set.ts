import type { IsFree } from './board.ts';
import type { Kind, Pose, Shapes } from './pieces.ts';
import type { Dice } from './random.ts';
import type { TurnTable } from './turning.ts';

export type Spin = 'none' | 'mini' | 'full';

/** What a piece did as it was fixed. */
export interface Feat {
  rows: number;
  spin: Spin;
  /** It left the board empty. */
  perfect: boolean;
}

/** What earlier pieces left standing. */
export interface Streak {
  /** Clears by the pieces just before this one, with no miss between. */
  clears: number;
  /** The last clear was a four or a T-spin. */
  difficult: boolean;
}

/** What a feat was worth, and which parts of it the rules honour. */
export interface Award extends Feat {
  points: number;
  backToBack: boolean;
  combo: number;
}

/** Everything in which one family of rules differs from another. */
export interface RuleSet {
  defaults: { mode: string; rows: number; columns: number; previews: number; hold: boolean };
  hiddenRows: number;
  shapes: Shapes;
  turns: TurnTable;
  /** The `index`th kind of a deal. */
  deal(dice: Dice, index: number): Kind;
  entrance(kind: Kind, columns: number): Pose;
  /** A new piece falls a row at once, if it can. */
  fallsOnEntry: boolean;
  fallMicros(level: number): number;
  lockDelay(level: number): number;
  /** How many moves and turns restart the lock timer. */
  lockResets: number;
  /** Getting deeper than ever before clears the lock timer. */
  depth(pose: Pose): number;
  /** Per cent. */
  spinnerChance(level: number): number;
  pointsPerRow: { down: number; drop: number };
  /** Judges a piece whose last movement was a turn. */
  spinOf(pose: Pose, usedLastKick: boolean, isFree: IsFree): Spin;
  award(feat: Feat, streak: Streak, level: number): Award;
}
