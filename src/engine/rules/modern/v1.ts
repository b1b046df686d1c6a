import { kicksFor } from './kicks.ts';
import { award, spinOf } from './points.ts';
import { byKind, parseShape, shapeOf, type Cell, type Kind } from '../../pieces.ts';
import { fromBags } from '../bags.ts';
import type { RuleSet } from '../rule-set.ts';
import { turnTable } from '../turning.ts';

/** Each kind in state 0, in the square box that it turns in. */
const BOXES: Record<Kind, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  J: '#../###/...',
  L: '..#/###/...',
};

/** (0.8 − 0.007 × (level − 1))^(level − 1) seconds, in microseconds. */
const FALL_MICROS = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
  18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
];

const boxSize = (kind: Kind): number => BOXES[kind].indexOf('/');

const shapes = byKind((kind) => {
  const states = [parseShape(BOXES[kind])];
  while (states.length < 4) {
    const clockwise = states.at(-1)!.map(([x, y]): Cell => [boxSize(kind) - 1 - y, x]);
    states.push(clockwise.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
  }
  return states;
});

export const modernV1: RuleSet = {
  defaults: { mode: 'marathon', rows: 20, columns: 10, previews: 5, hold: true },
  // Room for kicks, and for a stack that rising rows push out of sight.
  hiddenRows: 10,
  shapes,
  turns: turnTable((kind, from, to) =>
    kicksFor(kind, from, to).map(([dx, dy]) => ({ dx, dy, room: shapes[kind][to]! })),
  ),
  deal: fromBags,
  entrance: (kind, columns) => ({
    kind,
    state: 0,
    x: Math.floor((columns - boxSize(kind)) / 2),
    y: -2,
  }),
  fallsOnEntry: true,
  fallMicros: (level) => FALL_MICROS[level - 1]!,
  lockDelay: () => 500,
  lockResets: 15,
  depth: (pose) => pose.y + shapeOf(shapes, pose).at(-1)![1],
  spinnerChance: () => 0,
  pointsPerRow: { down: 1, drop: 2 },
  spinOf,
  award,
};
