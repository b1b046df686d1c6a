import {
  hasRoom,
  KINDS,
  shapeOf,
  type Kind,
  type GoalProgress,
  type Snapshot,
  type Spin,
} from '../engine/index.ts';
import { pieceOf } from './movement.ts';
import { straightDrops } from './drops.ts';
import { diggingValue, stackValue, landingValue } from './evaluation.ts';
import {
  countBits,
  fieldOf,
  freeCellsOf,
  stackOf,
  land,
  type Field,
  type Stack,
  type Imprint,
} from './stack.ts';
import type { Weights } from './weights.ts';

/** What a win is worth, and a loss costs: more than any stack. */
export const DECISIVE = 1e7;

/** A snapshot does not show streaks, so no clear is expected to continue one. */
const NO_STREAK = { clears: 0, difficult: false };

/** What every line of one search is judged by. */
export interface Outlook {
  field: Field;
  weights: Weights;
  hasHold: boolean;
  unit: GoalProgress['unit'] | undefined;
}

/** The pieces that are known to come. */
export interface Hand {
  queue: Kind[];
  held: Kind | null;
}

/** The game after some placements. */
export interface Line {
  stack: Stack;
  hand: Hand;
  obstacleRows: number;
  /** How much is missing to win, in the mode's unit. */
  missing: number;
  /** The worth of the placements themselves; `value` adds that of where they lead. */
  earned: number;
  value: number;
  isOver: boolean;
}

export function outlookOf(snapshot: Snapshot, weights: Weights): Outlook {
  const hasHold = snapshot.canHold || snapshot.held !== null;
  return { field: fieldOf(snapshot), weights, hasHold, unit: snapshot.progress?.unit };
}

export function presentLine(snapshot: Snapshot): Line {
  const { next, held, obstacleRows, progress } = snapshot;
  return {
    stack: stackOf(snapshot),
    hand: { queue: [pieceOf(snapshot), ...next].map(({ kind }) => kind), held },
    obstacleRows,
    missing: progress?.of ? progress.of - progress.done : Infinity,
    earned: 0,
    value: 0,
    isOver: false,
  };
}

/** The piece that is played next, with or without a hold, and the hand that this leaves. */
export function draw({ queue, held }: Hand, holds: boolean): [Kind | undefined, Hand] {
  const [first, ...rest] = queue;
  if (!holds) return [first, { queue: rest, held }];
  return [held ?? rest.shift(), { queue: rest, held: first ?? null }];
}

/** The chance that the next piece has no room to appear. */
function riskAtEntrance(field: Field, stack: Stack, next: Kind | undefined): number {
  const { rules, rows, columns } = field;
  if (stack.length < rows - 1) return 0;
  const isFree = freeCellsOf(field, stack);
  const kinds = next ? [next] : KINDS;
  const blocked = kinds
    .map((kind) => rules.entrance(kind, columns))
    .filter((pose) => !hasRoom(isFree, shapeOf(rules.shapes, pose), pose.x, pose.y));
  return blocked.length / kinds.length;
}

/** The line with one more piece placed, which leaves `hand`. */
export function extend(
  outlook: Outlook,
  line: Line,
  imprint: Imprint,
  spin: Spin,
  hand: Hand,
): Line {
  const { field, weights, unit } = outlook;
  const { bottom, masks } = imprint;
  const { stack, cleared } = land(line.stack, imprint, field.columns);
  let { earned, missing, obstacleRows } = line;
  earned += landingValue(imprint, cleared, weights);
  if (cleared !== 0) {
    const rows = countBits(cleared);
    const dug = countBits(cleared & ((1 << Math.max(0, Math.min(obstacleRows - bottom, 4))) - 1));
    const { points } = field.rules.award({ rows, spin, perfect: stack.length === 0 }, NO_STREAK, 1);
    earned += (weights.points * points) / 100 + weights.dugRows * dug;
    missing -= unit === 'points' ? points : unit === 'lines' ? rows : unit === 'rows' ? dug : 0;
    obstacleRows -= dug;
  }

  const isOutside =
    bottom >= field.rows || bottom + masks.length > field.rows + field.rules.hiddenRows;
  const isWon = missing <= 0 && cleared !== 0 && !isOutside;
  const risk = isOutside ? 1 : riskAtEntrance(field, stack, hand.queue[0]);
  const worth = stackValue(stack, field, weights) + diggingValue(stack, obstacleRows, weights);
  const value = earned + (isWon ? DECISIVE : worth - risk * DECISIVE);
  return { stack, hand, obstacleRows, missing, earned, value, isOver: isWon || risk === 1 };
}

/** Every way to go on by dropping the next piece straight down. */
export function continuations(outlook: Outlook, line: Line): Line[] {
  const lines: Line[] = [];
  for (const holds of outlook.hasHold ? [false, true] : [false]) {
    const [kind, hand] = draw(line.hand, holds);
    for (const imprint of kind ? straightDrops(line.stack, kind, outlook.field.columns) : []) {
      lines.push(extend(outlook, line, imprint, 'none', hand));
    }
  }
  return lines;
}
