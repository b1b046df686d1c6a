import type { ModeName } from '../engine/index.ts';
import type { game, menus } from './en.ts';

export interface ModeText {
  name: string;
  /** What an intro asks for where there is no figure to reach, if not points. */
  goal?: string;
  /** For a mode that has a better word than "finished". */
  won?: string;
  /** For a mode in which a game that is not won is lost, not merely unfinished. */
  lost?: string;
  /** By the names that its catalog row gives them. */
  variants?: Record<string, string>;
}

export type ModeWords = Record<ModeName, ModeText>;

export type GameWords = Omit<typeof game, 'modes'> & { modes: ModeWords };
export type MenuWords = typeof menus;
export type JourneyWords = typeof menus.journey;

/** All that the game says, in one language. A missing phrase is a type error. */
export type Words = GameWords & MenuWords;
