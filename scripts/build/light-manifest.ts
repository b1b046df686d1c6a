import type { Plugin } from 'vite';

const PAGE_COLOUR = '#faf6ee';

/** The manifest that the page names under the light theme, so that the launch screen matches. */
export function lightManifest(manifest: object): Plugin {
  return {
    name: 'spinfall:light-manifest',
    generateBundle() {
      const light = { ...manifest, background_color: PAGE_COLOUR, theme_color: PAGE_COLOUR };
      const source = JSON.stringify(light);
      this.emitFile({ type: 'asset', fileName: 'manifest-light.webmanifest', source });
    },
  };
}
