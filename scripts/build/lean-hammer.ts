import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const ID = '\0hammerjs';

/** In the order of hammerjs's own build. */
const PARTS = [
  'utils',
  'input',
  'input/pointerevent',
  'touchaction',
  'recognizer',
  'recognizers/attribute',
  'recognizers/pan',
  'recognizers/swipe',
  'manager',
];

/** Stands in for its `hammer.js` and `expose.js`, which name every part. */
const FRONT = `
const Hammer = {
  Manager, Swipe: SwipeRecognizer, INPUT_START, INPUT_MOVE, DIRECTION_HORIZONTAL,
  defaults: { touchAction: TOUCH_ACTION_COMPUTE, enable: true, inputClass: PointerEventInput, cssProps: {} },
};
export default Hammer;`;

/**
 * hammerjs ships as one script that no bundler can trim. This joins, unchanged, only the source
 * files that the game uses: pointer input and the swipe recogniser.
 */
export function leanHammer(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve('hammerjs')), 'src');
  const read = (part: string): string => readFileSync(join(source, `${part}.js`), 'utf8');
  return {
    name: 'spinfall:lean-hammer',
    enforce: 'pre',
    resolveId: (id) => (id === 'hammerjs' ? ID : null),
    load: (id) => (id === ID ? [...PARTS.map(read), FRONT].join('\n') : null),
  };
}
