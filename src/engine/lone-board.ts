import { createGame, type Game } from './game.ts';
import { onTwoDevices } from './modes/versus.ts';
import type { GameOptions } from './options.ts';

/**
 * One board of a match on two devices, with a clock of its own. It plays just as either board does
 * in `createGame(board.setup)`, so the inputs of two such boards make one replay.
 */
export function createLoneBoard(options: GameOptions = {}): Game {
  return createGame(
    { rules: 'modern', ...options, mode: 'versus', strength: 0, devices: 2 },
    { versus: { ...onTwoDevices, since: 2, rival: false } },
  );
}
