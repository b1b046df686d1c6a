// The same as in index.ts, for code that must load without the levels and without most modes. These
// play any set-up whose mode has been loaded, since a set-up holds its level's design.
export { createGame, restoreGame } from './game.ts';
export { LOADED_MODES } from './modes/loaded.ts';
export { createPlayback } from './playback.ts';
export { playReplay } from './replay.ts';
