import { clock } from '../device/clock.ts';
import { watchGamepads, type GamepadHost } from '../input/gamepad.ts';
import { secondSeatOf } from '../session/second-seat.ts';
import type { Session } from '../session/session.ts';

/** Lets gamepads work the menus, and play whichever game is live. */
export function followPads(
  liveSession: () => Session | undefined,
  host: Pick<GamepadHost, 'options' | 'onCommand'>,
): void {
  watchGamepads({
    ...host,
    // In one-touch play the pad moves among the choices, as in a menu.
    game: () => (liveSession()?.oneTouch === null ? liveSession()!.loop : null),
    secondGame: () => (liveSession() ? secondSeatOf(liveSession()!.loop, clock) : null),
    isPlaying: () => liveSession() !== undefined,
  });
}
