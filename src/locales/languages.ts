import type { GameWords, MenuWords, Words } from './words.ts';

interface Loaders {
  /** Only what a first game says. */
  game(): Promise<GameWords>;
  whole(): Promise<{ game: GameWords; menus: MenuWords }>;
}

/** A player fetches only the language that they read. */
export const LANGUAGES = {
  en: {
    game: () => import('./en.ts?game').then(({ game }) => game),
    whole: () => import('./en.ts'),
  },
  'zh-Hans': {
    game: () => import('./zh-Hans.ts?game').then(({ game }) => game),
    whole: () => import('./zh-Hans.ts'),
  },
  'zh-Hant': {
    game: () => import('./zh-Hant.ts?game').then(({ game }) => game),
    whole: () => import('./zh-Hant.ts'),
  },
} satisfies Record<string, Loaders>;

export type Language = keyof typeof LANGUAGES;

export async function loadWords(language: Language): Promise<Words> {
  const { game, menus } = await LANGUAGES[language].whole();
  return { ...game, ...menus };
}

/** The first of the browser's languages that the game speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
