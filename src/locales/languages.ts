import type { Words } from './words.ts';

/** A player fetches only the language that they read. */
export const LANGUAGES = {
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
} satisfies Record<string, () => Promise<{ words: Words }>>;

export type Language = keyof typeof LANGUAGES;

/** The first of the browser's languages that the game speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
