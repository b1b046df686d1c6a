import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { modulePages } from '../input/module-page.ts';
import type * as InPage from './in-page.ts';

declare const lib: typeof InPage;
const open = modulePages(import.meta.dirname, 'in-page.ts');

/** A page with no clipboard API, whose share sheet accepts or throws the named error. */
async function withSheet(answer: string) {
  const page = await open('<dialog><textarea></textarea></dialog>');
  await page.evaluate((answer) => {
    document.querySelector('dialog')!.showModal();
    const share = async () => {
      if (answer !== 'accepts') throw new DOMException('', answer);
    };
    Object.assign(navigator, { share: answer === 'is missing' ? undefined : share });
  }, answer);
  return page;
}

const shareScore = () => lib.share({ text: '1200 分', url: '#level=3' });

test.each([
  ['accepts', 'shared'],
  ['AbortError', 'cancelled'],
])('when the share sheet answers "%s", a link or a file is %s', async (answer, outcome) => {
  const page = await withSheet(answer);
  expect(await page.evaluate(shareScore)).toBe(outcome);
  expect(await page.evaluate(() => lib.shareFile('a.txt', 'a'))).toBe(outcome);
});

test.each(['is missing', 'NotAllowedError'])(
  'when the share sheet answers "%s", a link is copied and a file is saved',
  async (answer) => {
    const page = await withSheet(answer);
    expect(await page.evaluate(shareScore)).toBe('copied');
    await page.keyboard.press('ControlOrMeta+V');
    expect(await page.locator('textarea').inputValue()).toBe('1200 分\n#level=3');

    const [download, outcome] = await Promise.all([
      page.waitForEvent('download'),
      page.evaluate(() => lib.shareFile('game.spinfall', '分')),
    ]);
    expect([outcome, download.suggestedFilename()]).toEqual(['saved', 'game.spinfall']);
    expect(await readFile(await download.path(), 'utf8')).toBe('分');
  },
);

test('with no way to share or copy, sharing says that it failed', async () => {
  const page = await withSheet('is missing');
  await page.evaluate(() => void (document.execCommand = () => false));
  expect(await page.evaluate(shareScore)).toBe('failed');
});
