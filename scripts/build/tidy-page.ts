import type { Plugin } from 'vite';

/** Leaves the indentation and the script's comments out of the page. */
export function tidyPage(): Plugin {
  return {
    name: 'spinfall:tidy-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace(/\n(\s*\/\/.*\n)*\s*/g, '\n'),
    },
  };
}
