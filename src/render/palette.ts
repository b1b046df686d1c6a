import { KINDS, type Kind } from '../engine/index.ts';
import type { Look, Theme } from './look.ts';

/** Colours are six hex digits, so that two more can give them an opacity. */
export interface Palette {
  pieces: Record<Kind, string>;
  /** Outlines and their labels, and dust. */
  ink: string;
  /** A full row, just before it bursts. */
  glow: string;
  /** Points, and the lit arcs of a spinner's ring. */
  gold: string;
  /** A world sets its own earth, as `--earth`. */
  earth: string;
  /** Round a gem or a bomb. */
  hollow: string;
  gem: string;
  rock: string;
  bomb: string;
  /** The opacities of an obstacle cell, and of the lines between cells. */
  muted: string;
  faint: string;
}

/** In the order of `KINDS`. Ours are coral, iris, mint, rose, sky, amber and lime. */
const PIECES: Record<NonNullable<Look['colours']>, Record<Theme, string>> = {
  spinfall: {
    dark: '#ff5f4e #8576fe #2ee3b0 #ff74b9 #48b2f2 #faa913 #c8fd6b',
    light: '#f14234 #6250e0 #099e75 #e353a0 #0096f6 #f18f00 #66c763',
    contrast: '#fd6453 #9485ff #0cf7be #ff7cbf #65c3ff #eead06 #cafd68',
  },
  bright: {
    dark: '#1bc5e2 #f0d000 #c35cff #6cc421 #ff4136 #4a80ff #ff8a14',
    light: '#008fa8 #a88400 #9a1fe0 #3c9410 #dc1a0c #1550e0 #e06000',
    contrast: '#00ffff #ffff00 #ff88ff #00ff00 #ff7777 #99bbff #ffbb44',
  },
};

/** Each has a shape of its own too, so the same colours serve every theme. */
const SPECIALS = {
  earth: 'var(--earth,#b4773f)',
  hollow: '#1d1a2b',
  gem: '#4df0ff',
  rock: '#a3a3ad',
  bomb: '#ff3b30',
};

const THEMES: Record<Theme, Omit<Palette, 'pieces' | keyof typeof SPECIALS>> = {
  dark: { ink: '#ffffff', glow: '#ffffff', gold: '#ffd23f', muted: '73', faint: '0f' },
  light: { ink: '#1d1a2b', glow: '#ffd23f', gold: '#e86a00', muted: '66', faint: '12' },
  contrast: { ink: '#ffffff', glow: '#ffffff', gold: '#ffff00', muted: 'ad', faint: '44' },
};

export function pieceColours({
  theme,
  colours = 'spinfall',
}: Pick<Look, 'theme' | 'colours'>): Record<Kind, string> {
  const entries = PIECES[colours][theme].split(' ').map((colour, index) => [KINDS[index], colour]);
  return Object.fromEntries(entries);
}

export function paletteFor(look: Look): Palette {
  return { ...THEMES[look.theme], ...SPECIALS, pieces: pieceColours(look) };
}
