import { KINDS, RULE_SETS, type Kind } from '../engine/index.ts';
import { heightsOf, imprintOf, type Stack, type Imprint } from './stack.ts';

interface Outline {
  masks: number[];
  /** For each of its columns, how far the lowest cell is above its lowest row. */
  underside: number[];
}

/** Each shape once. The rule sets differ in where a shape sits in its grid, not in the shapes. */
function outlinesOf(kind: Kind): Outline[] {
  const shapes = RULE_SETS.classic.shapes[kind].map((cells) => imprintOf(cells, 0).masks);
  return [...new Map(shapes.map((masks) => [masks.join(), masks])).values()].map((masks) => ({
    masks,
    underside: [0, 1, 2, 3]
      .map((x) => masks.findIndex((mask) => mask & (1 << x)))
      .filter((row) => row >= 0),
  }));
}

const OUTLINES = new Map(KINDS.map((kind) => [kind, outlinesOf(kind)]));

/**
 * Where a piece lands if it falls straight from above, in each shape and column.
 * That is far cheaper than finding routes, and near enough for pieces that are yet to come.
 */
export function straightDrops(stack: Stack, kind: Kind, columns: number): Imprint[] {
  const heights = heightsOf(stack, columns);
  const imprints: Imprint[] = [];
  for (const { masks, underside } of OUTLINES.get(kind)!) {
    for (let left = 0; left + underside.length <= columns; left++) {
      let bottom = 0;
      for (let x = 0; x < underside.length; x++) {
        bottom = Math.max(bottom, heights[left + x]! - underside[x]!);
      }
      imprints.push({ masks, left, bottom });
    }
  }
  return imprints;
}
