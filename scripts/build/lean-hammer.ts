import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const INPUT = ['utils', 'input', 'input/pointerevent', 'touchaction', 'manager'];
const SWIPE = ['recognizer', 'recognizers/attribute', 'recognizers/pan', 'recognizers/swipe'];

/** Stands in for its `hammer.js` and `expose.js`, which name every part. */
const front = (names: string): string => `
const Hammer = {
  Manager, ${names},
  defaults: { touchAction: TOUCH_ACTION_COMPUTE, enable: true, inputClass: PointerEventInput, cssProps: {} },
};
export default Hammer;`;

/**
 * hammerjs ships as one script that no bundler can trim. This joins, unchanged, only the source
 * files in use: pointer input for the board, and for the menus the swipe recogniser as well.
 */
export function leanHammer(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve('hammerjs')), 'src');
  const read = (part: string): string => readFileSync(join(source, `${part}.js`), 'utf8');
  const builds = new Map([
    ['\0hammer-input', [...INPUT.map(read), front('INPUT_START, INPUT_MOVE')]],
    [
      '\0hammer-swipe',
      [...[...INPUT, ...SWIPE].map(read), front('Swipe: SwipeRecognizer, DIRECTION_HORIZONTAL')],
    ],
  ]);
  return {
    name: 'spinfall:lean-hammer',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id !== 'hammerjs') return null;
      return importer?.endsWith('/swipes.ts') ? '\0hammer-swipe' : '\0hammer-input';
    },
    load: (id) => builds.get(id)?.join('\n'),
  };
}
