import {
  cellsOf,
  FULL_CHARGE,
  TURNS,
  type Dealt,
  type Turn,
  type Action,
  type Cell,
  type Kind,
  type RuleSet,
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
  /** With the drill: the charge that it lands with, and how many beats to wait before `actions`. */
  charge?: number;
  beats?: number;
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
const STATES = [0, 1, 2, 3];
const ONLY_DOWN: Move[] = ['down'];

/** The same for the same cells. Every shape lists its cells in reading order. */
export function keyOf(cells: Cell[]): number {
  const [left, top] = cells[0]!;
  return cells.reduce((key, [x, y]) => key * 64 + (y - top) * 8 + x - left, top * 32 + left);
}

export function usesHold({ actions }: Pick<Choice, 'actions'>): boolean {
  return actions[0] === 'hold';
}

/** How many rows a turn of this kind can look at, from the top of its grid down. */
function turnReachOf({ turns }: RuleSet, kind: Kind): number {
  const attempts = STATES.flatMap((from) =>
    STATES.flatMap((to) => (from === to ? [] : turns(kind, from, to))),
  );
  return Math.max(...attempts.map(({ dy, room }) => dy + room.at(-1)![1] + 1));
}

/** Every spot that the piece can reach, nearest first. */
function explore(terrain: Terrain, start: Spot, rows: number): Trail[] {
  const { rules, columns, surface } = terrain;
  const lowestOpenAir = surface - turnReachOf(rules, start.kind);
  // States with the very same cells lead to the same places.
  const looks = rules.shapes[start.kind].map(String);
  const firstAlike = looks.map((look) => looks.indexOf(look));

  function indexOf({ x, y, state, lockDepth }: Spot): number {
    const cell = (y + rules.hiddenRows + MARGIN) * (columns + MARGIN) + x + MARGIN;
    return cell * 8 + firstAlike[state]! * 2 + (lockDepth === null ? 0 : 1);
  }

  /** In open air, whatever a piece can do after a step down it could as well have done before it. */
  function movesAfter({ spot, move, from }: Trail): readonly Move[] {
    const isInOpenAir = spot.y > 0 && spot.y <= lowestOpenAir;
    return move === 'down' && isInOpenAir && from!.spot.lockDepth === null ? ONLY_DOWN : MOVES;
  }

  const seen = new Uint8Array(indexOf({ ...start, y: rows + 1 }));
  const trails: Trail[] = [{ spot: start, from: null, move: null }];
  seen[indexOf(start)] = 1;
  for (const from of trails) {
    for (const move of movesAfter(from)) {
      const spot = moved(terrain, from.spot, move);
      if (!spot || seen[indexOf(spot)]) continue;
      seen[indexOf(spot)] = 1;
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

function placementAt(terrain: Terrain, spot: Spot, actions: Action[]): Placement {
  const end = dropped(terrain, spot);
  const cells = cellsOf(terrain.rules.shapes, end);
  return { actions, kind: end.kind, cells, state: end.state, spin: spinOf(terrain, end) };
}

/** Where a piece can be dropped with no turn, which would empty its charge. */
export function sidewaysFrom(terrain: Terrain, start: Spot): Placement[] {
  const found = [placementAt(terrain, start, ['drop'])];
  for (const move of ['left', 'right'] as const) {
    let actions: Action[] = ['drop'];
    for (let spot = moved(terrain, start, move); spot; spot = moved(terrain, spot, move)) {
      found.push(placementAt(terrain, spot, (actions = [move, ...actions])));
    }
  }
  return found;
}

function heldPiece({ canHold, held, heldSpinner = false, next }: Snapshot): Dealt | undefined {
  if (!canHold) return undefined;
  return held ? { kind: held, spinner: heldSpinner } : next[0];
}

/** The charge that is left after some presses, if no time passes. */
function chargeLeft(snapshot: Snapshot, { actions }: Choice): number {
  const isStill = snapshot.drill!.beat === null;
  if (usesHold({ actions })) return isStill && heldPiece(snapshot)!.spinner ? FULL_CHARGE : 0;
  const turns = !isStill && actions.some((action) => TURNS.includes(action as Turn));
  return turns ? 0 : snapshot.piece!.charge!;
}

/** Every place where the piece, or the one that a hold is known to bring, can be dropped. */
export function placements(snapshot: Snapshot): Placement[] {
  const terrain = terrainOf(snapshot);
  const found = new Map<number, Placement>();
  const [present, other] = [presentSpot(snapshot), heldPiece(snapshot)];
  const starts: [Spot | null | undefined, Action[]][] = [
    [present, []],
    [other && enteringSpot(terrain, other.kind), ['hold']],
  ];
  for (const [start, opening] of starts) {
    // Two pieces of one kind differ if only one of them drills.
    const apart = snapshot.drill && opening.length > 0 ? 0.5 : 0;
    for (const trail of start ? explore(terrain, start, snapshot.board.length) : []) {
      // It lands where the spot above it does, and that one is nearer.
      if (trail.move === 'down') continue;
      const placement = placementAt(terrain, trail.spot, actionsOf(trail, opening));
      const key = keyOf(placement.cells) + apart;
      const shortest = found.get(key)?.actions.length ?? Infinity;
      if (placement.actions.length < shortest) found.set(key, placement);
    }
  }
  if (!snapshot.drill) return [...found.values()];
  if (snapshot.piece!.charge) {
    for (const kept of sidewaysFrom(terrain, present)) found.set(keyOf(kept.cells), kept);
  }
  return [...found.values()].map((each) =>
    Object.assign(each, { charge: chargeLeft(snapshot, each) }),
  );
}
