// The search for where one piece can go.
import type { Action, Kind, RuleSet, Spin } from '../engine/index.ts';
import { moved, MOVES, type Move, type Spot, type Terrain } from './movement.ts';

/** A spot, and the last step of a way to it. */
interface Trail {
  spot: Spot;
  from: Trail | null;
  move: Move | null;
  /** A shorter way leads here too, and the search goes on from that one. */
  isEnd: boolean;
}

/** A piece's grid can stick out of the board by this much, on the left and at the top. */
const MARGIN = 2;
const STATES = [0, 1, 2, 3];
const ONLY_DOWN: Move[] = ['down'];

/** How many rows a turn of this kind can look at, from the top of its grid down. */
function turnReachOf({ turns }: RuleSet, kind: Kind): number {
  const attempts = STATES.flatMap((from) =>
    STATES.flatMap((to) => (from === to ? [] : turns(kind, from, to))),
  );
  return Math.max(...attempts.map(({ dy, room }) => dy + room.at(-1)![1] + 1));
}

/** What the rules make of a piece that is locked on this spot. */
export function spinAt({ rules, isFree }: Terrain, spot: Spot): Spin {
  const { lastMovement } = spot;
  return lastMovement === 'step' ? 'none' : rules.spinOf(spot, lastMovement === 'lastKick', isFree);
}

/** Every spot that the piece can reach, nearest first, and again for each spin into it. */
export function explore(terrain: Terrain, start: Spot, rows: number): Trail[] {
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
  const trails: Trail[] = [{ spot: start, from: null, move: null, isEnd: false }];
  seen[indexOf(start)] = 1;
  for (const from of trails) {
    if (from.isEnd) continue;
    for (const move of movesAfter(from)) {
      const spot = moved(terrain, from.spot, move);
      if (!spot) continue;
      const index = indexOf(spot);
      const isEnd = seen[index] === 1;
      if (isEnd && spinAt(terrain, spot) === 'none') continue;
      seen[index] = 1;
      trails.push({ spot, from, move, isEnd });
    }
  }
  return trails;
}

export function actionsOf(end: Trail, opening: Action[]): Action[] {
  const actions: Action[] = ['drop'];
  for (let trail = end; trail.from; trail = trail.from) actions.push(trail.move!);
  return [...opening, ...actions.reverse()];
}
