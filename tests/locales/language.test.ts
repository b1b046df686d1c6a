import { expect, test } from 'vitest';
import { languageFor, say } from '../../src/locales/language.ts';

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-hk'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['fr-FR', 'zh-TW', 'en'], 'zh-Hant'],
  [['en-GB', 'zh-CN'], 'en'],
  [['zha'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(languageFor(tags)).toBe(language);
});

test('a value is filled in as it is, with the word that suits its number', () => {
  const phrase = ['{n:row|rows} by {name}', '{name}：{n} 行', '{name}：{n} 列'] as const;
  expect(say('en', phrase, { n: 1, name: '$& {n}' })).toBe('1 row by $& {n}');
  expect(say('en', phrase, { n: 2, name: 'I' })).toBe('2 rows by I');
  expect(say('zh-Hant', phrase, { n: 2, name: 'I' })).toBe('I：2 列');
});

function phrasesIn(value) {
  if (typeof value !== 'object') return [];
  return typeof value[0] === 'string' ? [value] : Object.values(value).flatMap(phrasesIn);
}

test('every phrase has words, and the same blanks, in each language', () => {
  const phrases = phrasesIn(import.meta.glob('../../src/locales/*.ts', { eager: true }));
  const blanksOf = (text) => String([...new Set(text.match(/\{\w+/g))].sort());
  expect(phrases.length).toBeGreaterThan(200);
  expect(
    phrases.filter((phrase) =>
      phrase.some((text) => !text || blanksOf(text) !== blanksOf(phrase[0])),
    ),
  ).toEqual([]);
});
