import type { Turn } from '../actions.ts';
import { hasRoom, type IsFree } from '../board.ts';
import { byKind, type Cell, type Kind, type Pose } from '../pieces.ts';

/** One place that a turn tries: how far the corner moves, and the cells it needs free from there. */
export interface Attempt {
  dx: number;
  dy: number;
  room: Cell[];
}

/** The attempts from one state to another. A half turn that has none is made of two turns. */
export type TurnTable = (kind: Kind, from: number, to: number) => Attempt[];

export interface Turned extends Pose {
  usedLastKick: boolean;
}

const QUARTERS: Record<Turn, number> = { turn: 1, turnHalf: 2, turnBack: 3 };

/** Works out each list on first use, because all of them at once would slow the app's start. */
export function turnTable(list: TurnTable): TurnTable {
  const known = byKind((): Attempt[][] => []);
  return (kind, from, to) => (known[kind][4 * from + to] ??= list(kind, from, to));
}

/** Where a turn takes a piece, or null when nothing has room. */
export function turned(table: TurnTable, pose: Pose, turn: Turn, isFree: IsFree): Turned | null {
  const { kind, x, y } = pose;
  const state = (pose.state + QUARTERS[turn]) % 4;
  const attempts = table(kind, pose.state, state);
  if (attempts.length === 0) {
    const halfway = turned(table, pose, 'turn', isFree);
    return halfway && turned(table, halfway, 'turn', isFree);
  }
  for (const attempt of attempts) {
    const { dx, dy, room } = attempt;
    if (!hasRoom(isFree, room, x + dx, y + dy)) continue;
    const usedLastKick = turn !== 'turnHalf' && attempt === attempts.at(-1);
    return { kind, state, x: x + dx, y: y + dy, usedLastKick };
  }
  return null;
}
