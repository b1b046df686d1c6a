import { expect } from 'vitest';
import { importFile, showRecords } from './harness/keeping.ts';
import { backupOf, botReplay } from './harness/made-games.ts';
import { button, enter, lose, tap } from './harness/player.ts';
import { test } from './harness/test.ts';

test('Back finds the history on its page, scrolled as it was left', async ({ visit }) => {
  const phone = await visit();
  await importFile(phone, backupOf({ finished: Array(40).fill(botReplay({ mode: 'zen' }, 1)) }));
  const row = (await showRecords(phone, 'History')).getByRole('button').nth(30);
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  await row.tap();
  await button(phone, 'Watch it').waitFor();
  await tap(phone, 'Back');
  expect(await row.boundingBox()).toEqual(place);
});

test('Back finds a form as it was filled in', async ({ visit }) => {
  const phone = await visit();
  await tap(phone, 'Modes', 'Custom');
  await phone.page.getByLabel('Width').fill('7');
  await tap(phone, 'Continue', 'Back');
  expect(await phone.page.getByLabel('Width').inputValue()).toBe('7');
});

test('Back from trying a position again finds the coach’s other positions', async ({ visit }) => {
  const phone = await visit('#level=2&seed=5');
  await enter(phone, 'Play');
  await lose(phone);
  await tap(phone, 'Coach');
  const again = button(phone, 'Try again from here');
  await again.first().tap();
  await tap(phone, 'Pause');
  await phone.page.evaluate(() => history.back());
  await expect.poll(() => again.count()).toBe(3);
});
