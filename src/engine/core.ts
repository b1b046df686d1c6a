// The same three as in index.ts, but without the Journey's levels, for code that must load without
// them. They play any set-up, since a set-up holds its level's design.
export { createGame } from './game.ts';
export { createPlayback } from './playback.ts';
export { playReplay } from './replay.ts';
