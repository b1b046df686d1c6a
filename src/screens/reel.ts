import {
  createPlayback,
  type Listener,
  type Moment,
  type Replay,
  type Snapshot,
} from '../engine/index.ts';
import type { Feed } from './shell.ts';

/** A longer gap between two frames is a stall, not time that the viewer saw. */
const LONGEST_FRAME_MS = 100;

/** A replay as something to watch. */
export interface Reel extends Feed {
  readonly moment: Moment;
  /** Runs to the end at `rate` times its own speed, or until `stop`. */
  run(rate: number, onEnd: () => void): void;
  stop(): void;
  seek(time: number): void;
  /** Goes to where the previous or the next piece appears. */
  step(direction: -1 | 1): void;
}

const compare = (a: Moment, b: Moment): number => a.time - b.time || a.inputs - b.inputs;

function subscription<Member>(members: Set<Member>): (member: Member) => () => void {
  return (member) => {
    members.add(member);
    return () => void members.delete(member);
  };
}

export function createReel(replay: Replay): Reel {
  const playback = createPlayback(replay);
  const end = playback.momentAt(replay.time);
  const viewers = new Set<(snapshot: Snapshot) => void>();
  const listeners = new Set<Listener>();
  let frame = 0;

  function show(): void {
    const snapshot = playback.snapshot();
    for (const viewer of viewers) viewer(snapshot);
  }

  function jump(to: Moment): void {
    playback.seek(to);
    show();
  }

  function stop(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    show();
  }

  return {
    get moment() {
      return playback.moment;
    },
    get isRunning() {
      return frame !== 0;
    },
    snapshot: playback.snapshot,
    onFrame: subscription(viewers),
    on: subscription(listeners),
    stop,
    seek: (time) => jump(playback.momentAt(time)),
    step(direction) {
      const { pieces, moment } = playback;
      if (direction > 0) jump(pieces.find((piece) => compare(piece, moment) > 0) ?? end);
      else jump(pieces.findLast((piece) => compare(piece, moment) < 0) ?? pieces[0]!);
    },
    run(rate, onEnd) {
      if (compare(playback.moment, end) === 0) jump(playback.pieces[0]!);
      let { time } = playback.moment;
      let last: number | undefined;
      frame = requestAnimationFrame(function advance(now) {
        time += Math.min(now - (last ?? now), LONGEST_FRAME_MS) * rate;
        last = now;
        playback.play(playback.momentAt(time), (event) => listeners.forEach((tell) => tell(event)));
        show();
        if (time < end.time) frame = requestAnimationFrame(advance);
        else onEnd();
      });
    },
  };
}
