import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const NAMES = readdirSync(resolve(import.meta.dirname, '../../src/engine/modes'))
  .map((file) => file.replace('.ts', ''))
  .filter((name) => !['index', 'loaded', 'mode'].includes(name));

/** An ESLint rule: what differs by mode belongs in the mode's file or its catalog row. */
export const modeNames = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Literal(node) {
      if (!NAMES.includes(node.value)) return;
      context.report({ node, message: `Ask the catalog, not whether this is ${node.value}.` });
    },
  }),
};
