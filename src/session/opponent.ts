import type { Cancel } from './clock.ts';
import type { Loop } from './loop.ts';

/** Whoever plays a board that the player does not: the bot, a recording or another person. */
export interface Opponent {
  /** Resolves once it can play, and rejects if it cannot. No game runs before that. */
  ready(): Promise<void>;
  /** Plays on a running loop until it is cancelled. */
  play(loop: Loop): Cancel;
}
