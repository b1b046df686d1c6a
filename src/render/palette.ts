import { KINDS, type Kind } from '../engine/index.ts';
import type { Look, Theme } from './look.ts';

/** Colours are six hex digits, so that two more can give them an opacity. */
export interface Palette {
  pieces: Record<Kind, string>;
  /** Outlines and their labels, dust, and the flash of a full row. */
  ink: string;
  /** Points, and the lit arcs of a spinner's ring. */
  gold: string;
  /** The opacities of an obstacle cell, and of the lines between cells. */
  muted: string;
  faint: string;
}

/** In the order of `KINDS`. Ours are coral, iris, mint, rose, sky, amber and lime. */
const PIECES: Record<NonNullable<Look['colours']>, Record<Theme, string>> = {
  spinfall: {
    dark: '#ff6b57 #8c7bff #2ed3a3 #ff7dbd #3db4f2 #ffb627 #a6d93b',
    light: '#e04a36 #6250e0 #0a9a76 #e0529c #1488cc #d08400 #6c9a10',
    contrast: '#ff6b57 #8c7bff #2ed3a3 #ff7dbd #3db4f2 #ffb627 #a6d93b',
  },
  bright: {
    dark: '#1bc5e2 #f0d000 #c35cff #6cc421 #ff4136 #4a80ff #ff8a14',
    light: '#008fa8 #a88400 #9a1fe0 #3c9410 #dc1a0c #1550e0 #e06000',
    contrast: '#00ffff #ffff00 #ff88ff #00ff00 #ff7777 #99bbff #ffbb44',
  },
};

const THEMES: Record<Theme, Omit<Palette, 'pieces'>> = {
  dark: { ink: '#ffffff', gold: '#ffd23f', muted: '73', faint: '0f' },
  light: { ink: '#1d1a2b', gold: '#b86200', muted: '6b', faint: '12' },
  contrast: { ink: '#ffffff', gold: '#ffff00', muted: 'ad', faint: '44' },
};

export function pieceColours({
  theme,
  colours = 'spinfall',
}: Pick<Look, 'theme' | 'colours'>): Record<Kind, string> {
  const entries = PIECES[colours][theme].split(' ').map((colour, index) => [KINDS[index], colour]);
  return Object.fromEntries(entries);
}

export function paletteFor(look: Look): Palette {
  return { ...THEMES[look.theme], pieces: pieceColours(look) };
}
