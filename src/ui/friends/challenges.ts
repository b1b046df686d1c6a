import type { Replay, Snapshot } from '../../engine/index.ts';
import type { Challenge } from '../../player/challenges.ts';
import type { Marks, Race } from '../../player/game-info.ts';
import type { Arrival } from '../routes.ts';

/** A challenge with the friend's game, which has just been played through. */
export interface OpenChallenge extends Challenge {
  replay: Replay;
  result: Snapshot;
  marks: Marks;
}

/** The challenges that the player has been sent. The app gives it to the screens that need it. */
export interface Challenges {
  /** Newest first. */
  list(): Promise<Challenge[]>;
  /** Keeps one that has arrived. The same one always gets the same id. */
  receive(arrival: Arrival): Promise<string>;
  /** Undefined if it is lost. */
  open(id: string): Promise<OpenChallenge | undefined>;
  noteTry(id: string, own: Race): Promise<unknown>;
}

export interface WithChallenges {
  challenges: Challenges;
}
