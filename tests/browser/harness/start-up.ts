import type { Browser } from 'playwright-core';
import { startSite } from './site.ts';

/**
 * Chromium looks for no new service worker until its start-up is over, which is when its first
 * visible page goes idle. If another tab covers that page too soon, start-up takes three minutes.
 * So this keeps an empty page in view until a check for an update has reached the server.
 */
export async function finishStartUp(browser: Browser) {
  const site = await startSite();
  const worker = site.addPage('/worker.js', '', 'text/javascript');
  const page = await browser.newPage();
  await page.goto(site.addPage('/empty.html', '<p>Empty</p>'));
  const registration = await page.evaluateHandle(
    (script) => navigator.serviceWorker.register(script),
    worker,
  );
  site.requests.length = 0;
  while (!site.requests.includes('/worker.js')) {
    await registration.evaluate((registered) => registered.update());
    await page.waitForTimeout(100);
  }
  await page.close();
  await site.stop();
}
