// Takes the pictures of the manifest and the README.
import type { Settings } from '../../src/player/settings.ts';
import { importFile, untilLaunched } from './harness/keeping.ts';
import { backupOf, botReplay } from './harness/made-games.ts';
import { launchChromium, openPhone, type Phone, type PhoneOptions } from './harness/phone.ts';
import { tap, untilRunning } from './harness/player.ts';
import { withSettings, withStars } from './harness/set-up.ts';
import { startSite } from './harness/site.ts';

const site = await startSite();
const browser = await launchChromium();

async function withPhone(options: PhoneOptions, use: (phone: Phone) => Promise<unknown>) {
  const phone = await openPhone(site.url, { browser, reducedMotion: true, ...options });
  await phone.offlineReady();
  await phone.page.reload();
  await untilLaunched(phone);
  await use(phone);
  await phone.close();
}

/** The home screen, or the game that it resumes. */
function take(path: string, game: string, options: PhoneOptions, settings: Partial<Settings> = {}) {
  return withPhone({ ratio: 2, ...options }, async (phone) => {
    await importFile(phone, game);
    await withSettings(phone, settings);
    if (path.includes('drill')) await withStars(phone, [], ['drill', 'gem']);
    if (!path.includes('home')) {
      await phone.page.locator('.primary').tap();
      await untilRunning(phone);
      // Far enough for the piece to be clear of the top.
      await phone.page.waitForFunction(() => window.spinfall.snapshot()!.piece!.y >= 5);
    }
    await phone.page.screenshot({ path });
  });
}

async function takeChosen() {
  const finished = [botReplay({ level: 1 }, 99), botReplay({ level: 2 }, 99)];
  const level = backupOf({
    finished,
    saved: [botReplay({ level: 7, seed: 3 }, 14)],
  });
  const modern = backupOf({
    saved: [botReplay({ rules: 'modern', level: 4, obstacleRows: 4 }, 12)],
  });
  await take('public/screenshots/play.png', level, {});
  await take(
    'docs/pictures/drill.png',
    backupOf({
      saved: [botReplay({ mode: 'journey', level: 16, spinnerChance: 100, seed: 2 }, 0)],
    }),
    {},
  );
  await withPhone({ ratio: 2 }, async (phone) => {
    await withStars(phone, [...Array(12).fill(3), 3, 2, 3, 3, 1, 2, 3, 2, 3, 2]);
    await tap(phone, 'Journey');
    await phone.page.locator('.world path[d]').first().waitFor({ state: 'attached' });
    await phone.page.screenshot({ path: 'docs/pictures/journey.png' });
  });
  await take('public/screenshots/home.png', level, {});
  await take('public/screenshots/wide.png', level, { width: 844, height: 390 });
  await take('docs/pictures/light.png', modern, {}, { theme: 'light', language: 'zh-Hans' });
  await take(
    'docs/pictures/contrast.png',
    level,
    {},
    { theme: 'contrast', language: 'zh-Hant', scheme: 'buttons' },
  );
}

await takeChosen();
await browser.close();
await site.stop();
