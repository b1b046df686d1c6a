import type { Tab } from './tab.ts';

/** A script for a phone. Whatever is copied or shared is left in `window.sent` and `window.files`. */
export const SENDING = `navigator.share = async ({ text, url, files }) =>
    void Object.assign(window, { sent: [text, url].filter(Boolean).join('\\n'), files });
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.sent = text);`;

export const sent = async ({ page }: Tab): Promise<string> =>
  (await page.waitForFunction(() => window['sent'])).jsonValue();
