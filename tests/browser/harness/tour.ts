import { CHOICES } from '../../../src/locales/bot.ts';
import { ENDING } from '../../../src/locales/ending.ts';
import { say, type Language, type Phrase } from '../../../src/locales/language.ts';
import { LESSON } from '../../../src/locales/lesson.ts';
import { MENUS, NAMES } from '../../../src/locales/menus.ts';
import { CONTROL_NAMES, PLAY } from '../../../src/locales/play.ts';
import type { Settings } from '../../../src/player/settings.ts';
import { importFile, untilLaunched } from './keeping.ts';
import { backupOf, botReplay } from './made-games.ts';
import { button, lose, pressKeys, untilRunning } from './player.ts';
import { nearlyPassed, withSettings } from './set-up.ts';
import type { Tab } from './tab.ts';

let past: string | undefined;

/** Two passed levels, a lost marathon and two games in progress. The phone must speak English. */
export async function giveAPast(tab: Tab) {
  past ??= backupOf({
    finished: [
      botReplay({ level: 1 }, 99),
      botReplay({ level: 2 }, 99),
      botReplay({ rules: 'modern' }, 20, { thenLose: true }),
    ],
    saved: [botReplay({ level: 3 }, 12), botReplay({ rules: 'modern', mode: 'versus' }, 6)],
  });
  await untilLaunched(tab);
  await importFile(tab, past);
}

/** Visits every kind of screen with these settings, and calls `look` on each once it is at rest. */
export async function tour(
  tab: Tab,
  settings: Partial<Settings> & { language: Language },
  look: (name: string) => Promise<void>,
) {
  const { page } = tab;
  const named = (phrase: Phrase) => button(tab, say(settings.language, phrase));
  const tap = async (...phrases: Phrase[]) => {
    for (const phrase of phrases) await named(phrase).tap();
  };
  const stop = async (name: string, ready = 'main button') => {
    await page.locator(ready).first().waitFor();
    await look(name);
  };
  const follow = (link: string) => page.evaluate((link) => (location.hash = link), link);

  async function pivot(entrance: Phrase) {
    await tap(entrance);
    await page.getByRole('tab').first().waitFor();
    for (const [index, each] of (await page.getByRole('tab').all()).entries()) {
      await each.tap();
      await stop(`${entrance[0]} ${index + 1}`);
    }
    await tap(MENUS.back);
  }

  await giveAPast(tab);
  await withSettings(tab, settings);
  await stop('home');
  for (const entrance of [MENUS.settings, MENUS.help, MENUS.records]) await pivot(entrance);
  for (const entrance of [MENUS.levels, MENUS.savedGames, MENUS.backup]) {
    await tap(entrance);
    await named(MENUS.back).waitFor();
    await stop(entrance[0]);
    await tap(MENUS.back);
  }
  await tap(MENUS.modes);
  await stop('modes', '.modes');
  for (const mode of [NAMES.custom, NAMES.marathon]) {
    await tap(mode);
    await stop(mode[0], 'select');
    await tap(MENUS.back);
  }
  await tap(NAMES.versus, MENUS.play);
  await stop('start over', '.panel');
  await tap(MENUS.cancel, MENUS.resume);
  await untilRunning(tab);
  await stop('versus');
  await tap(CONTROL_NAMES.pause);
  await stop('pause', '.panel');

  await follow('#level=99');
  await stop('bad link', '[role=alert]');
  await follow(nearlyPassed(4));
  await stop('intro', '.facts');
  await tap(MENUS.play);
  await untilRunning(tab);
  await pressKeys(tab, 'drop');
  await stop('level passed', '.panel button:enabled');
  await tap(ENDING.nextLevel);
  await untilRunning(tab);
  await stop('play');
  await lose(tab);
  await stop('game over', '.panel button:enabled');
  const afterwards = [
    [PLAY.coach, '.mistake'],
    [PLAY.replay, '.deck'],
    [PLAY.share, '.page'],
  ] as const;
  for (const [entrance, ready] of afterwards) {
    await tap(entrance);
    await stop(entrance[0], ready);
    await tap(MENUS.back);
  }
  await tap(MENUS.home, MENUS.help);
  await page.locator('.pivot-page button, [role=tab]').first().tap();
  await page.locator('.pivot-page button').tap();
  await named(LESSON.skip).waitFor();
  await stop('lesson');

  await withSettings(tab, { ...settings, scheme: 'oneTouch' });
  await tap(MENUS.modes, NAMES.dig, MENUS.play);
  await untilRunning(tab);
  await named(CHOICES.more).waitFor();
  await stop('one-touch', '.choices b');
}
