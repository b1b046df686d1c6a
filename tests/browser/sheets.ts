// Contact sheets of every screen, to judge by eye.
// npm run sheets -- DIR [THEME [LANGUAGE [SIZE...]]], where a size is such as 390x844 or 320x568@200.
import { join } from 'node:path';
import { launchChromium, openPhone } from './harness/phone.ts';
import { startSite } from './harness/site.ts';
import { tour } from './harness/tour.ts';
import { nameOf, resize, viewportOf } from './harness/viewports.ts';

const SHEET = { width: 2000, height: 1750 };
const USUAL = ['390x844', '320x568', '320x568@200', '844x390', '768x1024'];

const [folder, theme = 'dark', language = 'en', ...given] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the sheets.');
const viewports = (given.length > 0 ? given : USUAL).map(viewportOf);

const site = await startSite();
const browser = await launchChromium();
const phone = await openPhone(site.url, {
  browser,
  reducedMotion: true,
  hasty: true,
  ratio: 1,
  ...viewports[0],
});
const shots = viewports.map((): string[] => []);

await tour(phone, { theme, language }, async () => {
  for (const [index, viewport] of viewports.entries()) {
    await resize(phone, viewport);
    const picture = await phone.page.screenshot({ animations: 'disabled' });
    shots[index].push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  await resize(phone, viewports[0]);
});

const sheet = await browser.newPage({ viewport: { width: SHEET.width, height: 100 } });
for (const [index, viewport] of viewports.entries()) {
  const fits = (side: 'width' | 'height') => Math.floor(SHEET[side] / (viewport[side] + 8));
  const perSheet = fits('width') * fits('height');
  for (let first = 0; first < shots[index].length; first += perSheet) {
    const images = shots[index].slice(first, first + perSheet).join('');
    await sheet.setContent(
      `<body style="margin:4px;background:#777;display:flex;flex-wrap:wrap;gap:8px">${images}`,
    );
    const name = `${theme}-${language}-${nameOf(viewport)}-${first / perSheet + 1}.png`;
    await sheet.screenshot({ path: join(folder, name), fullPage: true });
  }
}
await browser.close();
await site.stop();
