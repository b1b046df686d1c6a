import type { Action, Snapshot } from '../engine/index.ts';
import {
  dropped,
  terrainOf,
  landingCells,
  moved,
  presentSpot,
  type Move,
  type Spot,
} from './movement.ts';
import { isBetterSpin, keyOf, type Placement } from './placements.ts';
import { spinAt } from './routes.ts';

/**
 * Whether the actions take the present piece to the cells, with their spin, if it goes on falling
 * while each takes the milliseconds that `timeFor` gives. The first fall is taken
 * to be half an interval away.
 */
export function arrives(
  snapshot: Snapshot,
  { actions, cells, spin }: Placement,
  timeFor: (action: Action) => number,
): boolean {
  const terrain = terrainOf(snapshot);
  const interval = (snapshot.fallMicros ?? Infinity) / 1000;
  let spot: Spot | null = presentSpot(snapshot);
  let untilFall = interval / 2;
  let rowsFallen = 0;
  for (const action of actions.slice(0, -1) as Move[]) {
    if (action === 'down' && rowsFallen > 0) {
      rowsFallen--;
      continue;
    }
    spot = moved(terrain, spot, action);
    if (!spot) return false;
    if (action === 'down') untilFall = interval;
    for (untilFall -= timeFor(action); untilFall <= 0; untilFall += interval) {
      const lower = moved(terrain, spot, 'down');
      if (lower) rowsFallen++;
      spot = lower ?? spot;
    }
  }
  if (actions.length === 0 || keyOf(landingCells(terrain, spot)) !== keyOf(cells)) return false;
  // With only the drop left, the turn has been made, though a snapshot does not show that.
  return actions.length === 1 || !isBetterSpin(spin, spinAt(terrain, dropped(terrain, spot)));
}
