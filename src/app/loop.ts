import type { Game, Snapshot } from '../engine/index.ts';
import type { Loop } from '../screens/shell.ts';
import { guardDrops } from '../session/drop-guard.ts';
import type { PieceInHand } from '../session/live-game.ts';

/** A wake-up later than this means that the page was frozen, and that nobody saw the game. */
const LATE_MS = 1000;
const SECOND = 1000;

export interface LoopOptions {
  /** Also wake on each whole second, for a clock on the screen. */
  showsClock?: boolean;
  /** The loop woke late. Without this, it carries on from where it stood. */
  onLate?: () => void;
}

/** Runs a game in real time. It sleeps until something is due, and draws only after a change. */
export function createLoop(game: Game, { showsClock, onLate }: LoopOptions = {}): Loop {
  const viewers = new Set<(snapshot: Snapshot) => void>();
  let clock: { origin: number; rate: number } | null = null;
  let alarm: { at: number; timer: number } | null = null;
  let frame = 0;
  let hand: PieceInHand = { id: 0, timedOutAt: null };

  const realTime = (time: number): number => (clock ? clock.origin + time / clock.rate : 0);

  function askForFrame(): void {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      const snapshot = game.snapshot();
      for (const viewer of viewers) viewer(snapshot);
    });
  }

  function setAlarm(): void {
    const tick = showsClock && game.status === 'playing' ? SECOND - (game.time % SECOND) : Infinity;
    const at = clock ? realTime(game.time + Math.min(game.dueIn() ?? Infinity, tick)) : Infinity;
    if (at === alarm?.at) return;
    clearTimeout(alarm?.timer);
    const wait = Math.ceil(at - performance.now());
    alarm = at === Infinity ? null : { at, timer: window.setTimeout(wake, wait) };
  }

  function catchUp(now: number): void {
    if (!clock) return;
    if (alarm && now - alarm.at > LATE_MS) {
      clock.origin = now - game.time / clock.rate;
      onLate?.();
      return;
    }
    const behind = Math.floor((now - clock.origin) * clock.rate) - game.time;
    if (behind > 0) game.advance(behind);
  }

  function wake(): void {
    // Timers and clocks round differently, and what is due must not be missed by a hair.
    catchUp(Math.max(performance.now(), alarm!.at + 0.01));
    alarm = null;
    setAlarm();
    if (showsClock) askForFrame();
  }

  function pieceAt(time: number): PieceInHand | null {
    catchUp(time);
    return clock && game.status === 'playing' ? hand : null;
  }

  game.on((event) => {
    if (event.type === 'fixed' || event.type === 'held' || event.type === 'undone') {
      const timedOut = event.type === 'fixed' && event.dropped === null;
      hand = { id: hand.id + 1, timedOutAt: timedOut ? realTime(game.time) : null };
    }
    // Whatever happens by itself is followed by a wake-up, which sets the next alarm.
    if (event.type === 'input') setAlarm();
    askForFrame();
  });

  return {
    game,
    seat: guardDrops({
      pieceAt,
      press: (action, time) => pieceAt(time) !== null && game.press(action),
    }),
    get isRunning() {
      return clock !== null;
    },
    start(rate = 1) {
      catchUp(performance.now());
      clock = { origin: performance.now() - game.time / rate, rate };
      hand = { id: hand.id + 1, timedOutAt: null };
      setAlarm();
      askForFrame();
    },
    stop() {
      if (!clock) return;
      // Up to now, but not into anything that is due: the player would not see it happen.
      const behind = Math.floor((performance.now() - clock.origin) * clock.rate) - game.time;
      clock = null;
      game.advance(Math.max(0, Math.min(behind, (game.dueIn() ?? Infinity) - 1)));
      setAlarm();
      askForFrame();
    },
    snapshot: game.snapshot,
    on: game.on,
    onFrame(viewer) {
      viewers.add(viewer);
      return () => void viewers.delete(viewer);
    },
  };
}
