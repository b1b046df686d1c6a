// A long combo needs a channel: four columns kept open beside a tower of the others.
// A piece has four cells, so each one that goes in can clear a row and leave as many as it found.
import type { Kind, Snapshot } from '../../engine/index.ts';
import {
  countBits,
  fieldOf,
  fullRow,
  stackOf,
  type Field,
  type Imprint,
  type Stack,
} from '../stack.ts';
import { CHANNEL_WIDTH, NO_PROSPECTS, prospectsOf, type Prospects } from './residues.ts';
import { dangerAt, towerValue } from './shape.ts';
import type { AttackWeights, ChannelWeights } from './weights.ts';

/** The residue with which combos last longest, and the most that is worth a closer look. */
const BEST_RESIDUE = 3;
const MOST_RESIDUE = 6;
const MOST_RESIDUE_ROWS = 3;
/** With more cells in it than this, it is no channel. */
const CHOKED = 8;
/** A channel as deep as this is worth going on with. */
const BEGUN = 3;
/** The tower needs two columns more than the channel, and the board room above it. */
const LEAST_COLUMNS = 10;
const HEADROOM = 5;
/** In each run of so many pieces, fours and T-spins have their turn first, and then combos. */
const CYCLE = 100;

interface Channel {
  /** The rows under it. */
  floor: number;
  /** The rows from there up that are full outside it. */
  depth: number;
  /** The cells in it, and what they allow. */
  residue: number;
  prospects: Prospects;
}

function channelOf(stack: Stack, { rules, columns }: Field): Channel {
  const left = columns - CHANNEL_WIDTH;
  const tower = fullRow(left);
  let floor = stack.length;
  let residue = 0;
  let pattern = 0;
  let rows = 0;
  for (let covered = 0; floor > 0; floor--) {
    const cells = stack[floor - 1]! >> left;
    covered |= cells;
    if (covered === fullRow(CHANNEL_WIDTH)) break;
    if (covered !== 0) rows++;
    residue += countBits(cells);
    pattern = (pattern << CHANNEL_WIDTH) | cells;
  }
  let depth = 0;
  while (floor + depth < stack.length && (stack[floor + depth]! & tower) === tower) depth++;
  const isTidy = residue <= MOST_RESIDUE && rows <= MOST_RESIDUE_ROWS;
  return { floor, depth, residue, prospects: isTidy ? prospectsOf(rules, pattern) : NO_PROSPECTS };
}

/** Where a piece clears a row of the channel by sliding or turning under something. */
export function channelTucks(stack: Stack, kind: Kind, field: Field): Imprint[] {
  const { floor, depth, prospects } = channelOf(stack, field);
  if (depth === 0) return [];
  return (prospects.tucks[kind] ?? []).map(({ masks, left, bottom }) => ({
    masks,
    left: left + field.columns - CHANNEL_WIDTH,
    bottom: bottom + floor,
  }));
}

/** The clears of a running combo count as depth, so only breaking it loses what was built. */
export function channelValue(
  stack: Stack,
  lift: number,
  clears: number,
  field: Field,
  weights: AttackWeights,
): number {
  const channel = weights.channel!;
  const { floor, depth, residue, prospects } = channelOf(stack, field);
  const height = stack.length + lift;
  return (
    weights.height * height +
    channel.danger * dangerAt(height, field) +
    towerValue(stack, field.columns - CHANNEL_WIDTH, weights) +
    channel.rows * Math.min(depth + clears, channel.length) +
    channel.floor * floor +
    channel.residue * Math.abs(residue - BEST_RESIDUE) +
    channel.fittingKinds * prospects.kinds
  );
}

/** Whether to work on a long combo now: one is under way, or it is time to begin and there is room. */
export function wantsChannel(snapshot: Snapshot, channel: ChannelWeights | undefined): boolean {
  const field = fieldOf(snapshot);
  if (!channel || field.columns < LEAST_COLUMNS || field.rows < channel.length + HEADROOM) {
    return false;
  }
  const { floor, depth, residue } = channelOf(stackOf(snapshot), field);
  if (residue > CHOKED) return false;
  if (depth >= BEGUN || (depth > 0 && snapshot.combat!.streak.clears > 1)) return true;
  const isTime = CYCLE - (snapshot.pieces % CYCLE) <= (channel.share * CYCLE) / 100;
  return isTime && floor + snapshot.incoming <= channel.highestFloor;
}
