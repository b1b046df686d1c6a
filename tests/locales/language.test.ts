import { expect, test } from 'vitest';
import { JOURNEY } from '../../src/engine/index.ts';
import { formatsOf } from '../../src/locales/intl.ts';
import { languageFor, LANGUAGES, loadWords } from '../../src/locales/languages.ts';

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

const ROWS = { one: '# one', few: '# few', many: '# many', other: '# other' };

test.each([
  ['en', ['1 one', '2 other', '1,205 other'], '1:05.27'],
  ['ru', ['1 one', '2 few', '1\u00a0205 many'], '1:05,27'],
  ['zh-Hans', ['1 other', '2 other', '1,205 other'], '1:05.27'],
])('%s has its own plurals and numbers', (language, counts, time) => {
  const { plural, clock } = formatsOf(language);
  expect([1, 2, 1205].map((count) => plural(count, ROWS))).toEqual(counts);
  expect([clock(65_279, 2), clock(59_999)]).toEqual([time, '0:59']);
});

/** Each phrase by its path, as the values that it shows of those that it is given. */
function valuesShown({ format, levelNames, ...words }, path = '') {
  const VALUES = [701, 802, 903];
  return Object.entries(words).flatMap(([name, phrase]) => {
    if (typeof phrase === 'object') return valuesShown(phrase, `${path}${name}.`);
    const text = typeof phrase === 'string' ? phrase : phrase(...VALUES);
    return `${path}${name}: ${text && VALUES.filter((value) => text.includes(value))}${text ? '' : 'empty'}`;
  });
}

test.each(Object.keys(LANGUAGES))(
  '%s has every phrase, and leaves no value out',
  async (language) => {
    const [words, en] = await Promise.all([language, 'en'].map(loadWords));
    expect(valuesShown(words).sort()).toEqual(valuesShown(en).sort());
    expect(valuesShown(words).filter((phrase) => phrase.endsWith('empty'))).toEqual([]);
  },
);

test.each(['zh-Hans', 'zh-Hant'])('%s names every level of the Journey', async (language) => {
  const { levelNames } = await loadWords(language);
  expect(Object.keys(levelNames)).toEqual(JOURNEY.map(({ name }) => name));
});
