// The ways to start a game, for options that may name a level of the Journey.
import * as core from '../core.ts';
import type { Game } from '../game.ts';
import type { Modes } from '../modes/mode.ts';
import type { GameOptions } from '../options.ts';
import type { Playback } from '../playback.ts';
import type { Replay } from '../replay.ts';
import { withLevel } from './journey.ts';

const whole = (replay: Replay): Replay => ({ ...replay, options: withLevel(replay.options) });

/** `modes` adds modes of your own to the built-in ones. */
export function createGame(options: GameOptions = {}, modes?: Modes): Game {
  return core.createGame(withLevel(options), modes);
}

/** The game as it stood at the replay's end. */
export function playReplay(replay: Replay, modes?: Modes): Game {
  return core.playReplay(whole(replay), modes);
}

export function createPlayback(replay: Replay, modes?: Modes): Playback {
  return core.createPlayback(whole(replay), modes);
}
