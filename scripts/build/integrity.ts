import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { digest } from './digest.ts';

type Transform = <Entry extends { url: string }>(entries: Entry[]) => { manifest: Entry[] };

/**
 * Gives each precached file its hash. A host in the middle of a deployment can answer "200 OK" with
 * the wrong build's file, and the install must fail rather than keep the mixture.
 */
export function precacheIntegrity(): { plugin: Plugin; transform: Transform } {
  let folder = '';
  return {
    plugin: {
      name: 'spinfall:integrity',
      configResolved({ root, build }) {
        folder = resolve(root, build.outDir);
      },
    },
    transform: (entries) => ({
      manifest: entries.map((entry) => ({
        ...entry,
        integrity: digest(readFileSync(resolve(folder, entry.url))),
      })),
    }),
  };
}
