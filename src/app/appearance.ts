import { languageFor } from '../locales/language.ts';
import type { Settings } from '../player/settings.ts';
import type { Theme } from '../render/look.ts';
import type { ShellState } from '../screens/shell.ts';

type Appearance = Pick<ShellState, 'language' | 'look'>;

const light = matchMedia('(prefers-color-scheme: light)');
const contrast = matchMedia('(prefers-contrast: more)');
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

function systemTheme(): Theme {
  if (contrast.matches) return 'contrast';
  return light.matches ? 'light' : 'dark';
}

/** Settles whatever the settings leave to the system. */
export function appearanceFor(settings: Settings): Appearance {
  const theme = settings.theme === 'system' ? systemTheme() : settings.theme;
  return {
    language: settings.language === 'system' ? languageFor(navigator.languages) : settings.language,
    look: {
      theme,
      patterns: settings.patterns || theme === 'contrast',
      reducedMotion: settings.reducedMotion || stillness.matches,
    },
  };
}

export function watchSystemAppearance(listener: () => void): void {
  for (const query of [light, contrast, stillness]) query.addEventListener('change', listener);
  addEventListener('languagechange', listener);
}

export function dressPage({ language, look, settings }: ShellState): void {
  const root = document.documentElement;
  const marks = `${look.theme} ${settings.accent}${look.reducedMotion ? ' calm' : ''}`;
  if (root.className === marks && root.lang === language) return;
  root.className = marks;
  root.lang = language;
  const ground = look.theme === 'light' ? '#ffffff' : '#000000';
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', ground);
}
