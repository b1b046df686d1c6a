import { atom, type ReadableAtom } from 'nanostores';
import {
  createPlayback,
  type GameEvent,
  type Moment,
  type Replay,
  type Snapshot,
} from '../engine/index.ts';
import type { Cancel, Clock } from './clock.ts';
import { createChannel, type Feed } from './feed.ts';

/** Something that is watched, not played. */
export interface Watched extends Feed {
  readonly motion: ReadableAtom<{ isOn: boolean; rate: number }>;
  run(): void;
  stop(): void;
  /** How many milliseconds of play pass in a real one. */
  setRate(rate: number): void;
}

export interface ReplayPlayer extends Watched {
  readonly moment: Moment;
  seek(time: number): void;
  /** Goes to where the previous or the next piece appears. */
  step(direction: -1 | 1): void;
}

/** A longer gap between two frames is a stall, not time that the viewer saw. */
const LONGEST_FRAME_MS = 100;

const compare = (a: Moment, b: Moment): number => a.time - b.time || a.inputs - b.inputs;

export function createReplayPlayer(replay: Replay, clock: Clock): ReplayPlayer {
  const playback = createPlayback(replay);
  const end = playback.momentAt(replay.time);
  const frames = createChannel<Snapshot>();
  const events = createChannel<GameEvent>();
  const motion = atom({ isOn: false, rate: 1 });
  let cancelFrame: Cancel | undefined;

  function stopAt(moment: Moment): void {
    cancelFrame?.();
    motion.set({ ...motion.get(), isOn: false });
    playback.seek(moment);
    frames.send(playback.snapshot());
  }

  function advance(time: number, lastFrame?: number): void {
    cancelFrame = clock.nextFrame((now) => {
      const reached =
        time + Math.min(now - (lastFrame ?? now), LONGEST_FRAME_MS) * motion.get().rate;
      playback.play(playback.momentAt(reached), events.send);
      if (reached >= end.time) return stopAt(end);
      frames.send(playback.snapshot());
      advance(reached, now);
    });
  }

  return {
    motion,
    get moment() {
      return playback.moment;
    },
    get isRunning() {
      return motion.get().isOn;
    },
    snapshot: playback.snapshot,
    onFrame: frames.listen,
    on: events.listen,
    run() {
      stopAt(compare(playback.moment, end) === 0 ? playback.pieces[0]! : playback.moment);
      motion.set({ ...motion.get(), isOn: true });
      advance(playback.moment.time);
    },
    stop: () => stopAt(playback.moment),
    setRate: (rate) => motion.set({ ...motion.get(), rate }),
    seek: (time) => stopAt(playback.momentAt(time)),
    step(direction) {
      const { pieces, moment } = playback;
      if (direction > 0) stopAt(pieces.find((piece) => compare(piece, moment) > 0) ?? end);
      else stopAt(pieces.findLast((piece) => compare(piece, moment) < 0) ?? pieces[0]!);
    },
  };
}
