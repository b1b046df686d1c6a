export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;

export type Language = (typeof LANGUAGES)[number];

/**
 * One thing to say, in every language, so that a missing one is a type error.
 * `{name}` is filled in, and `{name:row|rows}` adds the word that suits the number.
 */
export type Phrase = readonly [en: string, simplified: string, traditional: string];

export type Phrases = Record<string, Phrase>;

export type Values = Record<string, string | number>;

/** The first of the browser's languages that the game speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

export function say(language: Language, phrase: Phrase, values: Values = {}): string {
  return phrase[LANGUAGES.indexOf(language)]!.replace(
    /\{(\w+)(?::(.+?)\|(.+?))?\}/g,
    (_, name: string, one?: string, many?: string) =>
      one ? `${values[name]} ${values[name] === 1 ? one : many}` : `${values[name]}`,
  );
}
