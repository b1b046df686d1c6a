import type { GameOptions, Setup } from './options.ts';
import type { Award } from './rule-set.ts';
import type { RulesName } from './rule-sets.ts';
import type { Play, State } from './state.ts';

/** How far a game has come toward its end. */
export interface Progress {
  unit: 'points' | 'lines' | 'time' | 'pieces' | 'rows';
  done: number;
  /** 0 when there is no end. */
  of: number;
}

/** What makes one way to play differ from another. Everything but `rules` may be left out. */
export interface Mode {
  /** The rule set of its standard set-up. */
  rules: RulesName;
  defaults?: GameOptions;
  topLevel?: number;
  undo?: boolean;
  /** It has a second board, played through `game.rival`. */
  rival?: boolean;
  /** Obstacle rows have at most this many gaps. Without it they are about half full. */
  gaps?: number;
  /** Throws an `OptionError` for a set-up that this mode cannot play. */
  check?(setup: Setup): void;
  /** How many obstacle rows a level starts with, unless the options say. */
  obstacleRows?(level: number): number;
  target?(level: number): number;
  progress?(state: State): Progress;
  /** When to call `onAlarm` first. That may set `state.alarm` again. */
  firstAlarm?(setup: Setup): number;
  onAlarm?(play: Play): void;
  /** Runs when a piece is fixed and its rows are cleared, before the next piece appears. */
  onFixed?(play: Play, award: Award): void;
  /** Reaching the top empties the board instead of ending the game. */
  wipesAtTop?: boolean;
}

export type Modes = Readonly<Record<string, Mode>>;
