import { isInstalled } from './install.ts';
import { isServedOffline } from './updates.ts';

/** The package's, put in by the build. */
declare const __VERSION__: string;

export interface Licence {
  /** Such as "preact 11.3.0 (MIT)". */
  library: string;
  text: string;
}

/** The build writes it. */
const LICENCE_FILE = 'licenses.txt';

/** The package's version, and the hash in the first script's name, which tells its builds apart. */
export function release(): string {
  const { src } = document.querySelector<HTMLScriptElement>('script[src]')!;
  return `${__VERSION__} (${/([\w-]{8})\.js$/.exec(src)?.[1] ?? 'dev'})`;
}

/** What a bug report should say of this phone. */
export function describeDevice(): Record<string, string> {
  return {
    browser: navigator.userAgent,
    languages: navigator.languages.join(' '),
    window: `${innerWidth}x${innerHeight} at ${devicePixelRatio}`,
    installed: String(isInstalled()),
    offline: String(isServedOffline()),
  };
}

export async function loadLicences(): Promise<Licence[]> {
  const response = await fetch(LICENCE_FILE);
  if (!response.ok) throw new Error(`${LICENCE_FILE} was answered with status ${response.status}.`);
  const [, ...parts] = (await response.text()).split(/^## (\S+) - (.+)$/m);
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [name, note, text] = parts.slice(3 * index);
    return { library: `${name} ${note}`, text: text!.trim() };
  });
}
