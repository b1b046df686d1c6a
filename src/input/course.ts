/** Where a finger was, and when. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

export type Heading = 'sideways' | 'down' | 'up';

/** A finger's path, which goes one way at a time: the way of its last few pixels. */
export interface Course {
  readonly path: Point[];
  /** Null until the finger has gone further than a tap does. */
  heading: Heading | null;
  /** Where in the path this heading began. */
  corner: number;
  /** The point up to which travel has been handed out. */
  counted: Point;
}

/** Any movement shorter than this may be noise. */
export const NOISE_PX = 3;
/** The other axis must lead by this much to change the heading: thumbs move in arcs. */
const TO_LEAVE_SIDEWAYS = 1.3;
const TO_LEAVE_UPRIGHT = 1.5;

export function startCourse(point: Point): Course {
  return { path: [point], heading: null, corner: 0, counted: point };
}

/** The points since the heading last changed. */
export function runOf({ path, corner }: Course): Point[] {
  return path.slice(corner);
}

function headingOf(from: Point, to: Point, current: Heading | null): Heading {
  const isUpright = current === 'down' || current === 'up';
  const width = Math.abs(to.x - from.x) * (current === 'sideways' ? TO_LEAVE_SIDEWAYS : 1);
  const height = Math.abs(to.y - from.y) * (isUpright ? TO_LEAVE_UPRIGHT : 1);
  if (width >= height) return 'sideways';
  return to.y > from.y ? 'down' : 'up';
}

/** Where a sideways stroke that follows an upright one began, a little before it was noticed. */
function startOfLevel(course: Course, noticed: Point): Point {
  const run = runOf(course);
  const before = run.findLastIndex(
    ({ y, time }) => time < noticed.time && Math.abs(y - noticed.y) > NOISE_PX,
  );
  return run[before + 1] ?? noticed;
}

/** Adds a point, and returns the new travel along the heading in pixels. Drift is left out. */
export function follow(course: Course, point: Point, legPx: number): number {
  const { path } = course;
  const previous = path.at(-1) ?? point;
  const isFar = ({ x, y }: Point): boolean => Math.hypot(point.x - x, point.y - y) >= legPx;
  const back = course.heading ? path.findLastIndex(isFar) : 0;
  const from = path[back];
  path.push(point);
  if (!from || !isFar(from)) return 0;

  const heading = headingOf(from, point, course.heading);
  if (heading !== course.heading) {
    course.counted = heading === 'sideways' ? startOfLevel(course, from) : from;
    course.corner = back;
    course.heading = heading;
  }
  // The first sample of a flick comes before the heading has swung round.
  const isVeering =
    Math.abs(point.y - previous.y) > Math.max(NOISE_PX, Math.abs(point.x - previous.x));
  if (heading === 'sideways' && isVeering) return 0;
  const axis = heading === 'sideways' ? 'x' : 'y';
  const travel = point[axis] - course.counted[axis];
  course.counted = point;
  return travel;
}
