import type { Cell, Dealt, GameEvent, Kind, Snapshot } from '../engine/index.ts';

/** What is on a board. A snapshot is one. */
export type Picture = Pick<Snapshot, 'board'> &
  Partial<Pick<Snapshot, 'hidden' | 'landing' | 'shadow'>> & {
    piece?: { kind: Kind; cells: Cell[]; spinner?: boolean } | null;
  };

/** A place that is pointed out, as by a hint. */
export interface Outline {
  cells: Cell[];
  label?: string;
}

/** Something drawn in an element. It draws itself again whenever that changes size. */
export interface View<Content> {
  draw(content: Content): void;
  dispose(): void;
}

export interface Frame {
  snapshot: Snapshot;
  isRunning: boolean;
  outlines: Outline[];
}

export interface BoardView extends View<Frame> {
  /** The side of a cell, in CSS pixels. */
  readonly cellPx: number;
  /** Starts the effect of an event. The next frame never waits for it. */
  react(event: GameEvent): void;
}

/** All that turns a game into pixels. Each view fills the element that it is given. */
export interface Renderer {
  /** A board in play. `attributes` go on the element that is exactly its visible rows. */
  board(host: HTMLElement, attributes: Record<string, string>): BoardView;
  still(host: HTMLElement): View<{ picture: Picture; outlines?: Outline[] }>;
  preview(host: HTMLElement): View<{ piece: Dealt; cellPx: number }>;
}
