export const TURNS = ['turn', 'turnBack', 'turnHalf'] as const;

/** Everything a player can press. Replays store an action as its place in this list. */
export const ACTIONS = [
  'left',
  'right',
  'down',
  'drop',
  ...TURNS,
  'hold',
  'steady',
  'confirm',
  'undo',
] as const;

export type Turn = (typeof TURNS)[number];
export type Action = (typeof ACTIONS)[number];
