import type { Action, Snapshot } from '../engine/index.ts';
import type { Clock } from './clock.ts';
import { guardDrops } from './drop-guard.ts';
import type { Feed } from './feed.ts';
import type { LiveGame, PieceInHand } from './live-game.ts';
import type { Loop } from './loop.ts';

/** One board, to see and to play. */
export type Seat = Feed & LiveGame;

const seats = new WeakMap<Loop, Seat>();

const turnedRound = (snapshot: Snapshot): Snapshot => ({ ...snapshot.rival!, rival: snapshot });

function createSeat(loop: Loop, clock: Clock): Seat {
  let hand: PieceInHand = { id: 0, timedOutAt: null };
  const on: Feed['on'] = (listener) =>
    loop.on((event) => event.type === 'rival' && listener(event.event));
  const pieceAt = (time: number): PieceInHand | null => loop.pieceAt(time) && hand;
  const press = (action: Action, time: number): boolean =>
    pieceAt(time) !== null && loop.game.rival!.press(action);

  on((event) => {
    if (event.type !== 'fixed' && event.type !== 'held') return;
    const timedOut = event.type === 'fixed' && event.dropped === null;
    hand = { id: hand.id + 1, timedOutAt: timedOut ? clock.now() : null };
  });
  return {
    ...guardDrops({ pieceAt, press }),
    get isRunning() {
      return loop.isRunning;
    },
    snapshot: () => turnedRound(loop.snapshot()),
    onFrame: (listener) => loop.onFrame((snapshot) => listener(turnedRound(snapshot))),
    on,
  };
}

/** The other board of a game, if a second person plays it on this device. */
export function secondSeatOf(loop: Loop, clock: Clock): Seat | null {
  if (!loop.game.rival || loop.game.setup.strength > 0) return null;
  if (!seats.has(loop)) seats.set(loop, createSeat(loop, clock));
  return seats.get(loop)!;
}
