import { NOISE_PX, type Course, type Point } from './course.ts';

/** The least length of a flick or a swipe, and the stretch over which speed is measured. */
const LENGTH_PX = 28;
/** Sideways travel for each pixel of height: 33°, which leaves room for jitter beyond 25°. */
const MAX_LEAN = 0.65;
/** A run that is still slow this far down is a drag for good. */
const RUN_UP_PX = 36;
/** A finger that went less far than this in its last moments had stopped. Slower flicks need less. */
const LIFT = { ms: 80, px: 24, atSpeed: 0.5 };
/** With no sample for this long, the finger may have turned a corner unseen. */
const GAP_MS = 24;
/** A drag may still be ending this far into a flick. */
const CORNER_PX = 20;
/** How far a thumb's arc may stray from a straight line, for each pixel of height. */
const ARC = 0.3;

/** Whether a run of points is long and upright enough to be meant, at any speed. */
export function isSwipe(run: readonly Point[]): boolean {
  const [first] = run;
  const last = run.at(-1);
  if (!first || !last) return false;
  const height = Math.abs(last.y - first.y);
  return height >= LENGTH_PX && Math.abs(last.x - first.x) <= height * MAX_LEAN;
}

function stepsOf(run: readonly Point[]): [from: Point, to: Point][] {
  return run.slice(1).map((to, index) => [run[index]!, to]);
}

function travelBeforeLift(run: readonly Point[], lift: Point): number {
  let travel = 0;
  for (const [from, to] of stepsOf(run)) {
    const within = to.time - (lift.time - LIFT.ms);
    if (within > 0) travel += (to.y - from.y) * Math.min(1, within / (to.time - from.time));
  }
  return travel;
}

/** Whether a downward run, which ends with the lift, was fast both early on and at its end. */
export function isFlick(run: readonly Point[], speed: number): boolean {
  // A finger at rest sends no samples, so the speed of the first step is unknown.
  const [, setOff] = run;
  const lift = run.at(-1);
  if (!setOff || !lift || !isSwipe(run)) return false;
  if (travelBeforeLift(run, lift) < LIFT.px * Math.min(1, speed / LIFT.atSpeed)) return false;
  let beganFast = false;
  return run.some((to, index) => {
    const from = run.findLast((point, before) => before < index && to.y - point.y >= LENGTH_PX);
    if (!from) return false;
    const elapsed = to.time - from.time;
    if (elapsed <= 0 || Math.hypot(to.x - from.x, to.y - from.y) < speed * elapsed) return false;
    beganFast ||= from.y - setOff.y <= RUN_UP_PX;
    return beganFast && lift.time - to.time <= LIFT.ms;
  });
}

/**
 * How far a drag may have gone on unseen, if its turn into a flick fell in a gap between samples.
 * A gap that lies in line with the rest of the flick hides nothing.
 */
export function unseenDragPx(course: Course): number {
  const { path } = course;
  const corner = path[course.corner];
  const lift = path.at(-1);
  if (!corner || !lift) return 0;
  const hidden = stepsOf(path).map(([from, to], index) => {
    const elapsed = to.time - from.time;
    const height = to.y - from.y;
    const isAtCorner = to.time >= corner.time && from.y - corner.y <= CORNER_PX;
    if (!isAtCorner || elapsed <= GAP_MS || height <= NOISE_PX) return 0;
    const lean = lift.y - to.y > NOISE_PX ? (lift.x - to.x) / (lift.y - to.y) : 0;
    const offLine = Math.abs(to.x - from.x - lean * height);
    const earlier = path[index - 1];
    const speed = earlier ? Math.abs(from.x - earlier.x) / (from.time - earlier.time || 1) : 0;
    // A drag that slows to a stop covers half the distance of one that does not.
    const coasted = offLine > 1 ? (speed * elapsed) / 2 : 0;
    return Math.max(coasted, offLine - height * ARC);
  });
  return Math.max(0, ...hidden);
}
