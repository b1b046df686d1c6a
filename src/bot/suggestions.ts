import type { Snapshot } from '../engine/index.ts';
import { factsOf } from './facts.ts';
import { groundOf } from './outcome.ts';
import { fieldOf } from './stack.ts';
import { isBetterSpin, keyOf, usesHold, type Choice, type Placement } from './placements.ts';
import { ranked } from './search.ts';

export interface Suggestion extends Choice {
  /** Rows that it clears. */
  rows: number;
  /** Empty cells that it newly covers. */
  holes: number;
  /** In a designed level, or with the drill: gems that it collects, and gaps that it closes. */
  gems?: number;
  closed?: number;
  usesHold: boolean;
  /** It lies under an overhang. */
  tucked: boolean;
  state: number;
}

/** How many suggestions are shown together. */
const PAGE = 3;

function areApart(one: Choice, other: Choice): boolean {
  return !one.cells.some(([x, y]) => other.cells.some((cell) => cell[0] === x && cell[1] === y));
}

/** The first `size` placements, in order, of which no two overlap. Null if there are none such. */
function firstApart(options: Placement[], size: number): Placement[] | null {
  if (size === 0) return [];
  for (const [index, first] of options.entries()) {
    const later = options.slice(index + 1).filter((other) => areApart(first, other));
    const rest = firstApart(later, size - 1);
    if (rest) return [first, ...rest];
  }
  return null;
}

/** The best placement, then as many as can be shown clear of it and of each other, then any. */
function nextPage([best, ...others]: Placement[]): Placement[] {
  const clear = others.filter((other) => areApart(best!, other));
  const apart = firstApart(clear, PAGE - 1) ?? clear.slice(0, 1);
  return [...new Set([best!, ...apart, ...others])].slice(0, PAGE);
}

/** Of two routes to the same cells, the better spin is kept, at the higher of their ranks. */
function withBestSpins(options: Placement[]): Placement[] {
  const spins = options.filter(({ spin }) => spin !== 'none');
  const bestFor = (option: Placement): Placement =>
    spins.find(
      ({ cells, spin }) => keyOf(cells) === keyOf(option.cells) && isBetterSpin(spin, option.spin),
    ) ?? option;
  return [...new Set(options.map(bestFor))];
}

/** Up to `count` placements to offer, three at a time. A large count lists every one. */
export function suggest(snapshot: Snapshot, count: number): Suggestion[] {
  if (!(count >= 0)) throw new RangeError(`count must be a number from 0 up, not ${count}.`);
  const offered: Placement[] = [];
  let left = withBestSpins(ranked(snapshot));
  while (offered.length < count && left.length > 0) {
    const page = nextPage(left);
    offered.push(...page);
    left = left.filter((placement) => !page.includes(placement));
  }
  const field = fieldOf(snapshot);
  const ground = groundOf(snapshot);
  return offered.slice(0, count).map(({ spin, ...placement }) => {
    const { rows, holes, tucked, gems, closed } = factsOf(field, ground, placement);
    const digging = ground.board && { gems, closed };
    return { ...placement, rows, holes, tucked, ...digging, usesHold: usesHold(placement) };
  });
}
