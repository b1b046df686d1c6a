/** 700 ms × 0.92^(level − 1), rounded. A table, because engines round powers differently. */
const FALL_INTERVALS = [
  700, 644, 592, 545, 501, 461, 424, 390, 359, 331, 304, 280, 257, 237, 218, 200, 184, 170, 156,
  144,
];

/** The numbers of the classic game. Times are milliseconds. */
export const TUNING = {
  campaignLevels: 15,
  topLevel: FALL_INTERVALS.length,
  shortestLockDelay: 500,
  /** How long `steady` holds a spinner still. */
  steadyTime: 250,
  pointsForRows: [0, 100, 300, 500, 800],
  /** For each further row, which only the drill can clear. */
  pointsPastFour: 400,
  fallInterval: (level: number): number => FALL_INTERVALS[level - 1]!,
  target: (level: number): number => 450 + 50 * level,
  spinnerPercent: (level: number): number => 3 * level,
  beat: (level: number): number => 900 - 20 * level,
  obstacleCells: (columns: number): number => Math.floor((columns * 7) / 15),
} as const;
