import { checkWhole } from '../option-error.ts';
import type { GameOptions } from '../options.ts';
import { withJourneyLevel } from './journey.ts';

/** Monday's comes first. */
export const TWISTS = ['gems', 'flood', 'bombs', 'dig', 'sprint', 'big', 'storm'] as const;

export type Twist = (typeof TWISTS)[number];

/** The twist of a date's weekday. Its seed is its digits. */
export function twistOf(seed: number): Twist {
  const date = new Date(
    Date.UTC(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100),
  );
  return TWISTS[(date.getUTCDay() + 6) % 7]!;
}

/** The options with the design of the day that their seed names. */
export function withDay(options: GameOptions): GameOptions {
  checkWhole('levelVersion', options.levelVersion, 1, 1);
  const { design } = withJourneyLevel({ level: 3 });
  return { previews: 3, hold: true, drill: true, ...options, design };
}
