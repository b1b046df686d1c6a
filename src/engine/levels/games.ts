// The ways to start a game, with every mode, and for options that may name one of our levels.
import * as core from '../core.ts';
import type { Game } from '../game.ts';
import { MODES } from '../modes/index.ts';
import type { Modes } from '../modes/mode.ts';
import type { GameOptions } from '../options.ts';
import type { Playback } from '../playback.ts';
import type { Replay } from '../replay.ts';
import { withDay } from './days.ts';
import { withJourneyLevel } from './journey.ts';
import { withPuzzle } from './puzzles.ts';

/** The options with the design of the level that they name, in its newest version if they name none. */
export function withLevel(options: GameOptions): GameOptions {
  const { mode, design, levelVersion } = Object(options) as GameOptions;
  if (design && levelVersion === undefined) return options;
  if (mode === 'journey') return withJourneyLevel(options);
  if (mode === 'puzzle') return withPuzzle(options);
  return mode === 'daily' && levelVersion !== undefined ? withDay(options) : options;
}

const whole = (replay: Replay): Replay => ({ ...replay, options: withLevel(replay.options) });

/** `modes` adds modes of your own to the built-in ones. */
export function createGame(options: GameOptions = {}, modes?: Modes): Game {
  return core.createGame(withLevel(options), { ...MODES, ...modes });
}

/** Throws an `OptionError` that names the field when `save` is not one that a game made. */
export function restoreGame(save: unknown, modes?: Modes): Game {
  return core.restoreGame(save, { ...MODES, ...modes });
}

/** The game as it stood at the replay's end. */
export function playReplay(replay: Replay, modes?: Modes): Game {
  return core.playReplay(whole(replay), { ...MODES, ...modes });
}

export function createPlayback(replay: Replay, modes?: Modes): Playback {
  return core.createPlayback(whole(replay), { ...MODES, ...modes });
}
