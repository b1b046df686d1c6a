// Takes the pictures of the manifest and the README. With a folder, as in
// `npm run screenshots -- ../shots`, it puts there every screen in each theme, language and size.
import { join } from 'node:path';
import { LANGUAGES } from '../../src/locales/languages.ts';
import type { Settings } from '../../src/player/settings.ts';
import { importFile, untilLaunched } from './harness/keeping.ts';
import { backupOf, botReplay } from './harness/made-games.ts';
import { launchChromium, openPhone, type Phone, type PhoneOptions } from './harness/phone.ts';
import { untilRunning } from './harness/player.ts';
import { withSettings } from './harness/set-up.ts';
import { startSite } from './harness/site.ts';
import { tour } from './harness/tour.ts';

const THEMES = ['dark', 'light', 'contrast'] as const;
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
] as const;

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
  await take('public/screenshots/home.png', level, {});
  await take('public/screenshots/wide.png', level, SIZES[2]);
  await take('docs/pictures/light.png', modern, {}, { theme: 'light', language: 'zh-Hans' });
  await take(
    'docs/pictures/contrast.png',
    level,
    {},
    { theme: 'contrast', language: 'zh-Hant', scheme: 'buttons' },
  );
}

async function takeAll(folder: string) {
  for (const size of SIZES) {
    for (const [theme, language] of THEMES.flatMap((theme) =>
      Object.keys(LANGUAGES).map((each) => [theme, each] as const),
    )) {
      let count = 10;
      const place = join(folder, `${size.width}x${size.height}-${theme}-${language}`);
      await withPhone({ ratio: 1, ...size }, (phone) =>
        tour(phone, { theme, language }, async (name) => {
          await phone.page.screenshot({ path: join(place, `${count++} ${name}.png`) });
        }),
      );
    }
  }
}

await (process.argv[2] ? takeAll(process.argv[2]) : takeChosen());
await browser.close();
await site.stop();
