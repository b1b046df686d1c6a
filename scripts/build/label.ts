import type { Plugin } from 'vite';

/**
 * Makes the same source into another build, to test updates with: every script gets a new name,
 * and the page carries the label in `<meta name="spinfall-build">`.
 */
export function buildLabel(label: string | undefined): Plugin | undefined {
  if (!label) return undefined;
  return {
    name: 'spinfall:label',
    augmentChunkHash: () => label,
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'spinfall-build', content: label }, injectTo: 'head' },
    ],
  };
}
