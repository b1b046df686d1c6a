import type { ModeName } from '../engine/index.ts';
import type { words } from './en.ts';

export interface ModeText {
  name: string;
  note: string;
  /** For a mode that has a better word than "finished". */
  won?: string;
  /** For a mode in which a game that is not won is lost, not merely unfinished. */
  lost?: string;
  /** By the names that its catalog row gives them. */
  variants?: Record<string, string>;
}

export type ModeWords = Record<ModeName, ModeText>;

/** All that the game says, in one language. A missing phrase is a type error. */
export type Words = Omit<typeof words, 'modes'> & { modes: ModeWords };
