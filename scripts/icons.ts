// Draws the icons in public/: the round spinner in its ring, as on the home screen.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, requireChromium } from './chromium.ts';

/** The logo is 100 units across, and takes `share` of the tile. */
function makeSvg(share: number): string {
  const side = Math.round(100 / share);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-side / 2} ${-side / 2} ${side} ${side}">`,
    '<circle r="200" fill="#171238"/>',
    '<circle r="46" fill="none" stroke="#ffd23f" stroke-width="8" pathLength="90" stroke-dasharray="26 4" stroke-dashoffset="-9.5"/>',
    '<path d="M0-14h0M-22 8h0M0 8h0M22 8h0" stroke="#2ed3a3" stroke-width="20" stroke-linecap="round"/>',
    '</svg>\n',
  ].join('');
}

const PNGS = [
  ['icon-192.png', 192, 0.76],
  ['icon-512.png', 512, 0.76],
  // A launcher may cut away all but a circle of 80% of the width.
  ['icon-maskable.png', 512, 0.62],
  ['apple-touch-icon.png', 180, 0.74],
] as const;

const pathOf = (name: string): string =>
  fileURLToPath(new URL(`../public/${name}`, import.meta.url));

writeFileSync(pathOf('icon.svg'), makeSvg(0.88));
const browser = await chromium.launch({ executablePath: requireChromium(), args: CHROMIUM_FLAGS });
for (const [name, side, share] of PNGS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; display: grid">${makeSvg(share)}`);
  await page.screenshot({ path: pathOf(name) });
}
await browser.close();
