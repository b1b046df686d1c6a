import {
  cellsOf,
  type Action,
  type Cell,
  type Kind,
  type Snapshot,
  type Spin,
} from '../engine/index.ts';
import {
  terrainOf,
  dropped,
  enteringSpot,
  moved,
  MOVES,
  presentSpot,
  type Terrain,
  type Move,
  type Spot,
} from './movement.ts';

export interface Choice {
  /** The fewest presses that put the piece there. They end with 'drop', and may start with 'hold'. */
  actions: Action[];
  kind: Kind;
  /** Where it lands. */
  cells: Cell[];
}

export interface Placement extends Choice {
  state: number;
  /** What the rules make of the last move of `actions`. */
  spin: Spin;
}

/** A spot, and the last step of the shortest way to it. */
interface Trail {
  spot: Spot;
  from: Trail | null;
  move: Move | null;
}

/** A piece's grid can stick out of the board by this much, on the left and at the top. */
const MARGIN = 2;
/** No turn looks at more rows than this, from the top of the grid down: its own four and a kick. */
const TURN_REACH = 6;

/** The same for the same cells. Every shape lists its cells in reading order. */
export function keyOf(cells: Cell[]): number {
  const [left, top] = cells[0]!;
  return cells.reduce((key, [x, y]) => key * 64 + (y - top) * 8 + x - left, top * 32 + left);
}

export function usesHold({ actions }: Pick<Choice, 'actions'>): boolean {
  return actions[0] === 'hold';
}

function indexOf({ rules, columns }: Terrain, { x, y, state, lockDepth }: Spot): number {
  const cell = (y + rules.hiddenRows + MARGIN) * (columns + MARGIN) + x + MARGIN;
  return cell * 8 + state * 2 + (lockDepth === null ? 0 : 1);
}

/** In open air, whatever a piece can do after a step down it could as well have done before it. */
function movesAfter({ surface }: Terrain, { spot, move, from }: Trail): readonly Move[] {
  const isInOpenAir = spot.y > 0 && spot.y + TURN_REACH <= surface;
  return move === 'down' && isInOpenAir && from!.spot.lockDepth === null ? ['down'] : MOVES;
}

/** Every spot that the piece can reach, nearest first. */
function explore(terrain: Terrain, start: Spot, rows: number): Trail[] {
  const seen = new Uint8Array(indexOf(terrain, { ...start, y: rows + 1 }));
  const trails: Trail[] = [{ spot: start, from: null, move: null }];
  seen[indexOf(terrain, start)] = 1;
  for (const from of trails) {
    for (const move of movesAfter(terrain, from)) {
      const spot = moved(terrain, from.spot, move);
      if (!spot || seen[indexOf(terrain, spot)]) continue;
      seen[indexOf(terrain, spot)] = 1;
      trails.push({ spot, from, move });
    }
  }
  return trails;
}

function actionsOf(end: Trail, opening: Action[]): Action[] {
  const actions: Action[] = ['drop'];
  for (let trail = end; trail.from; trail = trail.from) actions.push(trail.move!);
  return [...opening, ...actions.reverse()];
}

function spinOf({ rules, isFree }: Terrain, spot: Spot): Spin {
  const { lastMovement } = spot;
  return lastMovement === 'step' ? 'none' : rules.spinOf(spot, lastMovement === 'lastKick', isFree);
}

function heldSpot(terrain: Terrain, { canHold, held, next }: Snapshot): Spot | null {
  const kind = held ?? next[0]?.kind;
  return canHold && kind ? enteringSpot(terrain, kind) : null;
}

/** Every place where the piece, or the one that a hold is known to bring, can be dropped. */
export function placements(snapshot: Snapshot): Placement[] {
  const terrain = terrainOf(snapshot);
  const found = new Map<number, Placement>();
  const starts: [Spot | null, Action[]][] = [
    [presentSpot(snapshot), []],
    [heldSpot(terrain, snapshot), ['hold']],
  ];
  for (const [start, opening] of starts) {
    for (const trail of start ? explore(terrain, start, snapshot.board.length) : []) {
      // It lands where the spot above it does, and that one is nearer.
      if (trail.move === 'down') continue;
      const end = dropped(terrain, trail.spot);
      const cells = cellsOf(terrain.rules.shapes, end);
      const key = keyOf(cells);
      const actions = actionsOf(trail, opening);
      if (actions.length >= (found.get(key)?.actions.length ?? Infinity)) continue;
      found.set(key, {
        actions,
        kind: end.kind,
        cells,
        state: end.state,
        spin: spinOf(terrain, end),
      });
    }
  }
  return [...found.values()];
}
