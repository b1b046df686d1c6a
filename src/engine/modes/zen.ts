import type { Mode } from './mode.ts';

/** Nothing falls by itself, pieces can be taken back, and there is no end. */
export const zen: Mode = {
  rules: 'classic',
  defaults: { speed: 0 },
  undo: true,
  wipesAtTop: true,
  progress: ({ lines }) => ({ unit: 'lines', done: lines, of: 0 }),
};
