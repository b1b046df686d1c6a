import type { Kind } from '../engine/index.ts';

export type Theme = 'dark' | 'light' | 'contrast';

export interface Look {
  theme: Theme;
  patterns: boolean;
  reducedMotion: boolean;
}

export interface Palette {
  /** An empty cell, and the lines between cells. */
  empty: string;
  lines: string;
  /** Outlines and their numbers. */
  ink: string;
  /** The pattern on a cell. */
  mark: string;
  kinds: Record<Kind, string>;
}

const kinds = (colours: string): Record<Kind, string> => {
  const [I, O, T, S, Z, J, L] = colours.split(' ');
  return { I, O, T, S, Z, J, L } as Record<Kind, string>;
};

export const PALETTES: Record<Theme, Palette> = {
  dark: {
    empty: '#181818',
    lines: '#000',
    ink: '#fff',
    mark: '#000',
    kinds: kinds('#1bc5e2 #f0d000 #c35cff #6cc421 #ff4136 #4a80ff #ff8a14'),
  },
  light: {
    empty: '#ececec',
    lines: '#fff',
    ink: '#000',
    mark: '#fff',
    kinds: kinds('#008fa8 #a88400 #9a1fe0 #3c9410 #dc1a0c #1550e0 #e06000'),
  },
  contrast: {
    empty: '#000',
    lines: '#444',
    ink: '#fff',
    mark: '#000',
    kinds: kinds('#0ff #ff0 #f8f #0f0 #f77 #9bf #fb4'),
  },
};
