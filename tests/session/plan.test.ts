import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../src/player/progress.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { deal, linkPlan, retryPlan } from '../../src/session/plan.ts';

let draws = 0;
const dealt = (plan, settings = {}, today = '2026-12-25') =>
  deal(
    { purpose: 'standard', ...plan },
    {
      settings: { ...DEFAULT_SETTINGS, ...settings },
      progress: NO_PROGRESS,
      today,
      random: () => ++draws,
    },
  );

test.each([
  [{}, { speed: 100 }, { assisted: false, oneTouch: false }],
  [{ slow: true }, { speed: 50 }, { assisted: true, oneTouch: false }],
  [{ scheme: 'oneTouch', slow: true }, { speed: 0 }, { assisted: false, oneTouch: true }],
])('the settings %j give a game %j, marked %j', (settings, setup, marks) => {
  const { game, info } = dealt({ options: { mode: 'sprint' } }, settings);
  expect(game.setup).toMatchObject({ rules: 'modern', ...setup });
  expect(info).toMatchObject(marks);
});

test('a retry of a level is a fresh deal, with the score that the level was entered with', () => {
  const { game, info } = dealt({ options: { level: 4, score: 1800 } });
  const { setup } = dealt(retryPlan(game, info)).game;
  expect(setup).toMatchObject({ level: 4, score: 1800 });
  expect(setup.seed).not.toBe(game.setup.seed);
});

test('a dated game is the deal of the day on which it starts, a retry too', () => {
  const { game, info } = dealt({ options: { mode: 'daily' } });
  const seeds = ['2026-12-25', '2026-12-26'].map(
    (day) => dealt(retryPlan(game, info), {}, day).game.setup.seed,
  );
  expect([game.setup.seed, ...seeds]).toEqual([20261225, 20261225, 20261226]);
});

test.each([
  ['standard', { seed: 20261225 }],
  ['practice', { seed: 20261224 }],
  ['practice', { seed: 20261225, goal: 5 }],
  ['practice', { seed: 20261225, rules: 'modern' }],
  ['practice', { seed: 20261225, mode: 'dig' }],
])('a link is %s with %j', (purpose, options) => {
  const link = { mode: 'daily', rules: 'classic', version: 1, ...options };
  expect(linkPlan(link, '2026-12-25').purpose).toBe(purpose);
});
