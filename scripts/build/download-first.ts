import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const CHUNKS = normalizePath(resolve(import.meta.dirname, '../../src/device/chunks.ts'));

/**
 * Vite hands each `import()` and its files to a helper that preloads them as modules. This puts
 * `downloadThenImport` in that helper's place, so that a failed import can be tried again.
 */
export function downloadFirst(): Plugin {
  /** The scripts that have run before any `import()` does. */
  const startUp = new Set<string>();

  function resolveDependencies(
    chunk: string,
    files: string[],
    host: { hostType: string },
  ): string[] {
    if (host.hostType === 'html') return files;
    // Vite lists nothing for a chunk that imports nothing.
    return [...new Set([chunk, ...files])].filter((file) => !startUp.has(file));
  }

  return {
    name: 'spinfall:download-first',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { modulePreload: { polyfill: false, resolveDependencies } } }),
    load(id) {
      if (id !== '\0vite/preload-helper.js') return null;
      return `export { downloadThenImport as __vitePreload } from ${JSON.stringify(CHUNKS)};`;
    },
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) startUp.add(file.fileName);
      }
      for (const name of startUp) {
        const file = bundle[name];
        if (file?.type === 'chunk') file.imports.forEach((imported) => startUp.add(imported));
      }
    },
  };
}
