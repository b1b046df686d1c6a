export type Theme = 'dark' | 'light' | 'contrast';

export interface Look {
  theme: Theme;
  /** The set of piece colours. Without it, our own. */
  colours?: 'spinfall' | 'bright';
  patterns: boolean;
  reducedMotion: boolean;
}
