import type { GameWords, MenuWords, Words } from './words.ts';

interface Loaders {
  /** Only what a first game says. Naming that export lets the build leave the rest out. */
  game(): Promise<GameWords>;
  whole(): Promise<{ game: GameWords; menus: MenuWords }>;
}

/** A player fetches only the language that they read. */
export const LANGUAGES = {
  en: {
    game: () => import('./en.ts?game').then(({ game }) => game),
    whole: () => import('./en.ts'),
  },
  es: {
    game: () => import('./es.ts?game').then(({ game }) => game),
    whole: () => import('./es.ts'),
  },
  pt: {
    game: () => import('./pt.ts?game').then(({ game }) => game),
    whole: () => import('./pt.ts'),
  },
  fr: {
    game: () => import('./fr.ts?game').then(({ game }) => game),
    whole: () => import('./fr.ts'),
  },
  de: {
    game: () => import('./de.ts?game').then(({ game }) => game),
    whole: () => import('./de.ts'),
  },
  ru: {
    game: () => import('./ru.ts?game').then(({ game }) => game),
    whole: () => import('./ru.ts'),
  },
  ja: {
    game: () => import('./ja.ts?game').then(({ game }) => game),
    whole: () => import('./ja.ts'),
  },
  ko: {
    game: () => import('./ko.ts?game').then(({ game }) => game),
    whole: () => import('./ko.ts'),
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

function languageOf(tag: string): Language | undefined {
  const [language] = tag.toLowerCase().split('-');
  if (language !== 'zh')
    return (Object.keys(LANGUAGES) as Language[]).find((it) => it === language);
  return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** The first of the browser's languages that the game speaks, in whatever region's form. */
export function languageFor(tags: readonly string[]): Language {
  return tags.map(languageOf).find(Boolean) ?? 'en';
}
