import type { Input } from './events.ts';
import { createGame, type Game } from './game.ts';
import type { Modes } from './modes/mode.ts';
import { OptionError } from './option-error.ts';
import type { GameOptions } from './options.ts';

/** A game as its rules, its seed and its timed inputs. `time` is where its clock stopped. */
export interface Replay {
  options: GameOptions;
  inputs: Input[];
  time: number;
}

/** A point in a replay: several inputs can share a millisecond, so it counts those done too. */
export interface Moment {
  time: number;
  inputs: number;
}

export function advanceTo(game: Game, time: number): void {
  if (time >= game.time) game.advance(time - game.time);
  if (game.time !== time) {
    throw new OptionError('a replay’s time', `one that its game reaches (${game.time})`, time);
  }
}

export function applyInput(game: Game, [time, action, side]: Input): void {
  advanceTo(game, time);
  const player = side ? game.rival : game;
  if (!player) throw new OptionError('a replay’s input', 'the player’s in this mode', side);
  player.press(action);
}

/** Starts listening to a new game. The function returned gives its replay so far. */
export function record(game: Game): () => Replay {
  const inputs: Input[] = [];
  game.on((event) => {
    if (event.type === 'input') inputs.push(event.input);
  });
  return () => ({ options: game.setup, inputs: [...inputs], time: game.time });
}

/** The game as it stood at the replay's end. */
export function playReplay(replay: Replay, modes?: Modes): Game {
  const game = createGame(replay.options, modes);
  for (const input of replay.inputs) applyInput(game, input);
  advanceTo(game, replay.time);
  return game;
}

export function replayUpTo(replay: Replay, { time, inputs }: Moment): Replay {
  return { options: replay.options, inputs: replay.inputs.slice(0, inputs), time };
}
