import { createPilot, type Profile } from '../../src/bot/index.ts';
import {
  createGame,
  TUNING,
  type Game,
  type GameOptions,
  type Side,
  type Snapshot,
} from '../../src/engine/index.ts';

const TEN_MINUTES = 600_000;

export const LEVELS = Array.from({ length: TUNING.campaignLevels }, (_, index) => index + 1);

/** Lets a pilot play each side until the game stops, or its clock reaches `limit`. */
export function fly(game: Game, profiles: Profile[], limit = TEN_MINUTES): Snapshot {
  const sides: (Side | null)[] = [game, game.rival];
  const seats = profiles.map((profile, index) => ({
    side: sides[index]!,
    pilot: createPilot(profile, game.setup.seed * 2 + index),
    due: game.time,
  }));
  while (game.status === 'playing' && game.time < limit) {
    const seat = seats.reduce((first, other) => (other.due < first.due ? other : first));
    game.advance(seat.due - game.time);
    if (game.status !== 'playing') break;
    const { action, wait } = seat.pilot.next(seat.side.snapshot());
    if (action) seat.side.press(action);
    seat.due += wait;
  }
  return game.snapshot();
}

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** How each seed's game ended. */
export function flights(profile: Profile, options: GameOptions, seeds: number[]): Snapshot[] {
  return seeds.map((seed) => fly(createGame({ ...options, seed }), [profile]));
}

export function isPassed({ status }: Snapshot): boolean {
  return status === 'levelPassed' || status === 'won';
}

export function piecesOfPassed(ends: Snapshot[]): number[] {
  return ends.filter(isPassed).map(({ pieces }) => pieces);
}
