import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

export const LICENSES = 'licenses.txt';

/** The service worker is a build of its own, and adds its libraries' notices to the page's. */
export function workerLicenses(): Plugin {
  return {
    name: 'spinfall:worker-licenses',
    config: () => ({ build: { license: { fileName: LICENSES } } }),
    generateBundle: {
      order: 'post',
      handler({ dir }, bundle) {
        const notices = String((bundle[LICENSES] as Rolldown.OutputAsset).source);
        appendFileSync(join(dir!, LICENSES), notices.slice(notices.indexOf('\n## ')));
        delete bundle[LICENSES];
      },
    },
  };
}
