import type { Listener } from './events.ts';
import { createGame, restoreGame } from './game.ts';
import type { Modes } from './modes/mode.ts';
import { advanceTo, applyInput, type Moment, type Replay } from './replay.ts';
import type { Save } from './save.ts';
import type { Snapshot } from './snapshot.ts';

/** A replay that can be wound to any moment. */
export interface Playback {
  /** The moment at which each piece appeared. */
  readonly pieces: readonly Moment[];
  readonly moment: Moment;
  snapshot(): Snapshot;
  /** The moment at `time`, with every input of that millisecond done. */
  momentAt(time: number): Moment;
  /** Jumps, from the nearest checkpoint. */
  seek(to: Moment): void;
  /** Plays forward, and tells `listener` what happens on the way. */
  play(to: Moment, listener: Listener): void;
}

const INPUTS_PER_CHECKPOINT = 500;

/** Plays the replay through once, noting its pieces and leaving checkpoints. */
function survey(replay: Replay, modes?: Modes): { pieces: Moment[]; checkpoints: Save[] } {
  const game = createGame(replay.options, modes);
  const pieces: Moment[] = [{ time: 0, inputs: 0 }];
  const checkpoints = [game.save()];
  let inputs = 0;
  game.on((event) => {
    if (event.type === 'appeared') pieces.push({ time: game.time, inputs });
  });
  for (const input of replay.inputs) {
    advanceTo(game, input[0]);
    inputs++;
    applyInput(game, input);
    if (inputs % INPUTS_PER_CHECKPOINT === 0) checkpoints.push(game.save());
  }
  advanceTo(game, replay.time);
  return { pieces, checkpoints };
}

export function createPlayback(replay: Replay, modes?: Modes): Playback {
  const { pieces, checkpoints } = survey(replay, modes);
  let game = restoreGame(checkpoints[0], modes);
  let inputs = 0;

  function playTo(to: Moment): void {
    while (inputs < to.inputs) applyInput(game, replay.inputs[inputs++]!);
    advanceTo(game, to.time);
  }

  return {
    pieces,
    get moment() {
      return { time: game.time, inputs };
    },
    snapshot: () => game.snapshot(),
    momentAt(wanted) {
      const time = Math.max(0, Math.min(Math.floor(wanted), replay.time));
      let [done, after] = [0, replay.inputs.length];
      while (done < after) {
        const middle = (done + after) >>> 1;
        if (replay.inputs[middle]![0] <= time) done = middle + 1;
        else after = middle;
      }
      return { time, inputs: done };
    },
    seek(to) {
      const nearest = Math.floor(to.inputs / INPUTS_PER_CHECKPOINT);
      const isBehind = to.inputs < inputs || to.time < game.time;
      if (isBehind || nearest * INPUTS_PER_CHECKPOINT > inputs) {
        game = restoreGame(checkpoints[nearest], modes);
        inputs = nearest * INPUTS_PER_CHECKPOINT;
      }
      playTo(to);
    },
    play(to, listener) {
      const stop = game.on(listener);
      playTo(to);
      stop();
    },
  };
}
