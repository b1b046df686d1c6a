import { resolve } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../browser/harness/phone.ts';

/** Bundles a module, and opens bare pages on an emulated phone where it is the global `lib`. */
export function modulePages(folder: string, entry: string) {
  let browser: Browser;
  let script: string;
  let page: Page | undefined;

  beforeAll(async () => {
    const lib = { entry: resolve(folder, entry), name: 'lib', formats: ['iife' as const] };
    const built = await build({
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    });
    script = (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
    browser = await launchChromium();
  }, 60_000);
  afterEach(async () => {
    const errors = await page?.pageErrors();
    await page?.close();
    expect(errors).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (body = '') => {
    page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    await page.setContent(`<!doctype html><body style="margin: 0">${body}`);
    await page.addScriptTag({ content: script });
    return page;
  };
}
