import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { CHROMIUM_FLAGS, findOnPath, requireChromium } from '../../scripts/chromium.ts';
import type { Driver } from './driver.ts';

async function drive(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    defaultViewport: { width: 390, height: 844 },
    ...options,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async press(codes) {
      // Firefox's protocol knows Space only as its character.
      for (const code of codes) await page.keyboard.press(code.replace('Space', ' ') as KeyInput);
    },
    close: () => browser.close(),
  };
}

export const driveChromium = () =>
  drive({ executablePath: requireChromium(), args: CHROMIUM_FLAGS });

export function driveFirefox() {
  const executablePath = findOnPath('firefox-esr') ?? findOnPath('firefox');
  if (!executablePath) throw new Error('No Firefox found. On Debian, install firefox-esr.');
  return drive({ browser: 'firefox', executablePath });
}
