import type { Cell } from '../engine/index.ts';

export type Theme = 'dark' | 'light' | 'contrast';

export interface Look {
  theme: Theme;
  /** The set of piece colours. Without it, our own. */
  colours?: 'spinfall' | 'bright';
  /** Draws a piece's cells in another way than as one plain shape. */
  body?(cells: Cell[], size: number): string;
  patterns: boolean;
  reducedMotion: boolean;
}
