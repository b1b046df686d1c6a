import type { Snapshot } from '../engine/index.ts';

/** What each feature of a placement is worth. The first nine are those of the DT-10 controller. */
export interface Weights {
  /** The row of the piece's middle, counted from the floor. */
  landingHeight: number;
  /** Rows cleared, times the cells of the piece that were in them. */
  erodedCells: number;
  /** Changes between full and empty along the rows, and up the columns. */
  rowTransitions: number;
  columnTransitions: number;
  /** Empty cells with a full one somewhere above. */
  holes: number;
  /** Gaps one column wide: 1 + 2 + … + the depth of each. */
  wells: number;
  /** Full cells with an empty one somewhere below. */
  holeDepth: number;
  rowsWithHoles: number;
  /** How many of the steps −2 to 2 occur between neighbouring columns. */
  diversity: number;
  /** Hundreds of points won, as at level 1. */
  points: number;
  /** Obstacle rows cleared. */
  dugRows: number;
  /** Rows close to being cleared: the fourth power of each one's full share, if it has no hole. */
  ripeRows: number;
  /** Cells in the top third of the board, each by how far into it. */
  crowding: number;
  /** Cells over the gaps of the highest obstacle row, and half of those over the next row's. */
  overburden: number;
}

/** As published by Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist, JMLR 16 (2015). */
export const DT_10: Weights = {
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  diversity: 1.27,
  points: 0,
  dugRows: 0,
  ripeRows: 0,
  crowding: 0,
  overburden: 0,
};

/** From `npm run bot:tune -- campaign`: a level's target in few pieces. */
export const CAMPAIGN_WEIGHTS: Weights = {
  landingHeight: -2.42,
  erodedCells: 3.27,
  rowTransitions: -1.77,
  columnTransitions: -2.89,
  holes: 0.66,
  wells: -1.36,
  holeDepth: 0.1,
  rowsWithHoles: -14.72,
  diversity: 0.59,
  points: 2.05,
  dugRows: -8.66,
  ripeRows: 21.66,
  crowding: -0.17,
  overburden: 0,
};

/** From `npm run bot:tune -- dig`: through the obstacle rows in few pieces. */
export const DIG_WEIGHTS: Weights = {
  landingHeight: -1.14,
  erodedCells: 3.59,
  rowTransitions: -1.09,
  columnTransitions: -5.63,
  holes: 0.18,
  wells: -1.67,
  holeDepth: -1.34,
  rowsWithHoles: -17.81,
  diversity: 0.6,
  points: 11.48,
  dugRows: 5.15,
  ripeRows: 17.59,
  crowding: 0,
  overburden: -7.31,
};

/** Where the task is to last, DT-10 is at home. */
export function weightsFor({ progress }: Snapshot): Weights {
  if (progress?.unit === 'points') return CAMPAIGN_WEIGHTS;
  return progress?.unit === 'rows' ? DIG_WEIGHTS : DT_10;
}
