import { byKind, KINDS, parseShape, shapeOf, STATES, widthOf, type Kind } from '../../pieces.ts';
import type { RuleSet } from '../rule-set.ts';
import { TUNING } from './tuning.ts';
import { turnTable, type Attempt } from '../turning.ts';

/** Each shape sits in the top-left corner of its grid. A short list repeats. */
const PICTURES: Record<Kind, string[]> = {
  I: ['####', '#/#/#/#'],
  O: ['##/##'],
  T: ['.#./###', '#./##/#.', '###/.#.', '.#/##/.#'],
  S: ['.##/##.', '#./##/.#'],
  Z: ['##./.##', '.#/##/#.'],
  J: ['#../###', '##/#./#.', '###/..#', '.#/.#/##'],
  L: ['..#/###', '#./#./##', '###/#..', '##/.#/.#'],
};

const shapes = byKind((kind) =>
  STATES.map((state) => parseShape(PICTURES[kind][state % PICTURES[kind].length]!)),
);

interface Correction {
  shifts: number[];
  lift: number;
  /** What must be free, when that is more than the piece's own cells. */
  room?: string;
}

/** By the piece's width before and after the turn. */
const CORRECTIONS: Record<string, Correction> = {
  '1 to 4': { shifts: [0, -1, -2, -3], lift: 0 },
  '4 to 1': { shifts: [0, 1, 2, 3], lift: 3 },
  '2 to 3': { shifts: [0, -1, 1], lift: 0, room: '###/###' },
  '3 to 2': { shifts: [0, 1], lift: 1 },
  '2 to 2': { shifts: [0], lift: 0 },
};

function attempts(kind: Kind, from: number, to: number): Attempt[] {
  if ((from - to) % 2 === 0) return [];
  const before = shapeOf(shapes, { kind, state: from });
  const after = shapeOf(shapes, { kind, state: to });
  const { shifts, lift, room } = CORRECTIONS[`${widthOf(before)} to ${widthOf(after)}`]!;
  return [0, -1, -2, -3]
    .slice(0, lift + 1)
    .flatMap((dy) => shifts.map((dx) => ({ dx, dy, room: room ? parseShape(room) : after })));
}

export const classicV1: RuleSet = {
  defaults: { mode: 'campaign', rows: 25, columns: 15, previews: 1, hold: false },
  hiddenRows: 0,
  shapes,
  turns: turnTable(attempts),
  deal: (dice, index) => KINDS[dice(index, KINDS.length)]!,
  entrance(kind, columns) {
    const width = widthOf(shapeOf(shapes, { kind, state: 0 }));
    return { kind, state: 0, x: Math.floor((columns - width) / 2), y: 0 };
  },
  fallsOnEntry: false,
  fallMicros: (level) => TUNING.fallInterval(level) * 1000,
  lockDelay: (level) => Math.max(TUNING.shortestLockDelay, TUNING.fallInterval(level)),
  lockResets: 0,
  depth: ({ y }) => y,
  spinnerChance: TUNING.spinnerPercent,
  pointsPerRow: { down: 0, drop: 0 },
  spinOf: () => 'none',
  award: ({ rows }) => ({
    rows,
    points:
      TUNING.pointsForRows[Math.min(rows, 4)]! + Math.max(0, rows - 4) * TUNING.pointsPastFour,
    spin: 'none',
    perfect: false,
    backToBack: false,
    combo: 0,
  }),
};
