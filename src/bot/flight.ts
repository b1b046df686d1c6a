import type { Game, Side, Snapshot } from '../engine/index.ts';
import { createPilot } from './pilot.ts';
import type { Profile } from './profiles.ts';

const TEN_MINUTES = 600_000;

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
