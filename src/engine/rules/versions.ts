import { classicV1 } from './classic/v1.ts';
import { modernV1 } from './modern/v1.ts';

/** A piece that is lifted again before it rests never locks, so version 2 counts the lifts. */
const LIFTS = 15;

/**
 * The rule sets of version 1, then of version 2, and so on. A released one never changes. A change
 * to what a game does is a new row, whose sets spread the earlier ones and state what differs.
 */
export const VERSIONS = [
  { classic: classicV1, modern: modernV1 },
  { classic: { ...classicV1, lifts: LIFTS }, modern: { ...modernV1, lifts: LIFTS } },
];
