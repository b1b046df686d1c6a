import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const STYLESHEET_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g;

/** Removes a stylesheet from the build, and returns its text as the page must spell it. */
function takeStylesheet(bundle: Rolldown.OutputBundle, name: string): string | undefined {
  const sheet = bundle[name];
  if (sheet?.type !== 'asset') return undefined;
  const css = Buffer.from(sheet.source).toString().trim();
  delete bundle[name];
  // Or else lazy chunks would ask for the file before they load.
  for (const file of Object.values(bundle)) {
    if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
  }
  return css.replace(/url\((["']?)\.\//g, `url($1./${posix.dirname(name)}/`);
}

/** Puts the entry's CSS into the page, so that the first screen paints after one request. */
export function inlineStyles(): Plugin {
  return {
    name: 'spinfall:inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(STYLESHEET_LINK, (link, name: string) => {
          const css = takeStylesheet(bundle, name);
          return css === undefined ? link : `<style>${css}</style>`;
        }),
    },
  };
}
