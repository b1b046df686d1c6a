export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export const STATES = [0, 1, 2, 3] as const;

export type Kind = (typeof KINDS)[number];

/** A column and a row. Rows count down from the top visible one; hidden rows are negative. */
export type Cell = [x: number, y: number];

/** The cells of each kind in each of its four states, measured from the corner of its grid. */
export type Shapes = Record<Kind, Cell[][]>;

/** Where a piece is: `state` counts clockwise quarter turns, `x` and `y` are its grid's corner. */
export interface Pose {
  kind: Kind;
  state: number;
  x: number;
  y: number;
}

/** A piece as it waits in the queue. */
export interface Dealt {
  kind: Kind;
  spinner: boolean;
}

export function isKind(value: unknown): value is Kind {
  return KINDS.includes(value as Kind);
}

export function byKind<Value>(valueOf: (kind: Kind) => Value): Record<Kind, Value> {
  return Object.fromEntries(KINDS.map((kind) => [kind, valueOf(kind)])) as Record<Kind, Value>;
}

/** Reads a shape such as `.#./###`, whose rows are parted by slashes. */
export function parseShape(text: string): Cell[] {
  return text
    .split('/')
    .flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));
}

export function shapeOf(shapes: Shapes, { kind, state }: Pick<Pose, 'kind' | 'state'>): Cell[] {
  return shapes[kind][state]!;
}

export function cellsOf(shapes: Shapes, pose: Pose): Cell[] {
  return shapeOf(shapes, pose).map(([x, y]) => [pose.x + x, pose.y + y]);
}

export function widthOf(shape: Cell[]): number {
  return Math.max(...shape.map(([x]) => x)) + 1;
}
