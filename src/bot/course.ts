import {
  cellsOf,
  hasRoom,
  shapeOf,
  turned,
  TURNS,
  type Cell,
  type IsFree,
  type Kind,
  type Pose,
  type RuleSet,
  type Snapshot,
  type VisiblePiece,
} from '../engine/index.ts';
import { fieldOf, freeCellsOf, groundOf } from './ground.ts';

/** Of two routes equally short, the one that turns first and goes down last is found first. */
export const MOVES = [...TURNS, 'left', 'right', 'down'] as const;
export type Move = (typeof MOVES)[number];

/** A fall of less than this for each row takes no time. */
const INSTANT_MICROS = 1000;

/** What a piece moves through. */
export interface Course {
  rules: RuleSet;
  columns: number;
  isFree: IsFree;
  /** The `y` of the ground's highest row, or of the floor. */
  surface: number;
  fallsInstantly: boolean;
}

/** A piece on its way. */
export interface Spot extends Pose {
  /** Set while its lock timer has run out: it is fixed if it comes to rest no deeper than this. */
  lockDepth: number | null;
  lastMovement: 'step' | 'turn' | 'lastKick';
}

export function pieceOf({ piece, status }: Snapshot): VisiblePiece {
  if (!piece) throw new Error(`There is no piece to place: the game’s status is '${status}'.`);
  return piece;
}

export function courseOf(snapshot: Snapshot): Course {
  const field = fieldOf(snapshot);
  const ground = groundOf(snapshot);
  return {
    rules: field.rules,
    columns: field.columns,
    isFree: freeCellsOf(field, ground),
    surface: field.rows - ground.length,
    fallsInstantly: (snapshot.fallMicros ?? Infinity) < INSTANT_MICROS,
  };
}

function spotAt(pose: Pose, lockDepth: number | null, lastMovement: Spot['lastMovement']): Spot {
  return { kind: pose.kind, state: pose.state, x: pose.x, y: pose.y, lockDepth, lastMovement };
}

function fits({ rules, isFree }: Course, pose: Pose, dx: number, dy: number): boolean {
  return hasRoom(isFree, shapeOf(rules.shapes, pose), pose.x + dx, pose.y + dy);
}

/** Where a drop takes the piece. */
export function dropped(course: Course, spot: Spot): Spot {
  if (!fits(course, spot, 0, 1)) return spot;
  const end = spotAt(spot, spot.lockDepth, 'step');
  while (fits(course, end, 0, 1)) end.y++;
  return end;
}

export function landingCells(course: Course, spot: Spot): Cell[] {
  return cellsOf(course.rules.shapes, dropped(course, spot));
}

export function presentSpot(snapshot: Snapshot): Spot {
  const { lock } = snapshot;
  return spotAt(pieceOf(snapshot), lock?.in === 0 ? lock.deepest : null, 'step');
}

/** Where a new piece stands, or null when it has no room. */
export function enteringSpot(course: Course, kind: Kind): Spot | null {
  const spot = spotAt(course.rules.entrance(kind, course.columns), null, 'step');
  if (!fits(course, spot, 0, 0)) return null;
  if (course.rules.fallsOnEntry && fits(course, spot, 0, 1)) spot.y++;
  return course.fallsInstantly ? dropped(course, spot) : spot;
}

function stepped(course: Course, from: Spot, dx: number, dy: number): Spot | null {
  if (!fits(course, from, dx, dy)) return null;
  const spot = spotAt(from, from.lockDepth, 'step');
  spot.x += dx;
  spot.y += dy;
  return spot;
}

function pressed(course: Course, from: Spot, move: Move): Spot | null {
  if (move === 'left') return stepped(course, from, -1, 0);
  if (move === 'right') return stepped(course, from, 1, 0);
  if (move === 'down') return stepped(course, from, 0, 1);
  const pose = turned(course.rules.turns, from, move, course.isFree);
  return pose && spotAt(pose, from.lockDepth, pose.usedLastKick ? 'lastKick' : 'turn');
}

/**
 * Where a move takes the piece. Null when it is refused, and when the lock timer would fix the
 * piece there, since the drop that ends every route would then throw away the next piece.
 */
export function moved(course: Course, from: Spot, move: Move): Spot | null {
  let spot = pressed(course, from, move);
  if (spot && course.fallsInstantly) spot = dropped(course, spot);
  if (!spot || spot.lockDepth === null) return spot;
  if (course.rules.depth(spot) > spot.lockDepth) return spotAt(spot, null, spot.lastMovement);
  return fits(course, spot, 0, 1) ? spot : null;
}
