import type { Snapshot } from '../engine/index.ts';
import { imprintOf } from './stack.ts';
import {
  continuations,
  DECISIVE,
  draw,
  extend,
  outlookOf,
  presentLine,
  type Line,
  type Outlook,
} from './line.ts';
import { placements, usesHold, type Choice, type Placement } from './placements.ts';
import { weightsFor, type Weights } from './weights.ts';

export interface SearchOptions {
  /** About how many placements of coming pieces to weigh. At 0 the preview is not searched. */
  nodes?: number;
  weights?: Weights;
}

const DEFAULT_NODES = 1000;
/** How many coming pieces are searched. */
const MOST_PLIES = 2;

/** A placement, with the best value that it led to among the furthest lines that were tried. */
interface Candidate {
  placement: Placement;
  plies: number;
  value: number;
}

interface Branch {
  candidate: Candidate;
  line: Line;
}

export function lineAfter(
  outlook: Outlook,
  present: Line,
  placement: Pick<Placement, 'actions' | 'cells' | 'spin'>,
): Line {
  const [, hand] = draw(present.hand, usesHold(placement));
  const imprint = imprintOf(placement.cells, outlook.field.rows);
  return extend(outlook, present, imprint, placement.spin, hand);
}

/** Follows the best branches one piece further, until `nodes` are spent. */
function deepen(outlook: Outlook, beam: Branch[], nodes: number): Branch[] {
  const deeper: Branch[] = [];
  for (const { candidate, line: before } of beam.sort((a, b) => b.line.value - a.line.value)) {
    if (deeper.length >= nodes) break;
    for (const line of before.isOver ? [before] : continuations(outlook, before)) {
      deeper.push({ candidate, line });
    }
  }
  return deeper;
}

/** Only values from one depth compare. A line that was followed to a loss is worse than any. */
function standing({ plies, value }: Candidate): number {
  return value < -DECISIVE / 2 ? plies - MOST_PLIES - 1 : plies;
}

/** Every placement, best first, by a beam search over the pieces that the snapshot shows. */
export function ranked(snapshot: Snapshot, options: SearchOptions = {}): Placement[] {
  const { nodes = DEFAULT_NODES, weights = weightsFor(snapshot) } = options;
  if (!Number.isInteger(nodes) || nodes < 0) {
    throw new RangeError(`nodes must be a whole number from 0 up, not ${nodes}.`);
  }
  const outlook = outlookOf(snapshot, weights);
  const present = presentLine(snapshot);
  let beam = placements(snapshot).map((placement): Branch => {
    const line = lineAfter(outlook, present, placement);
    return { candidate: { placement, plies: 0, value: line.value }, line };
  });
  const candidates = beam.map(({ candidate }) => candidate);

  // A win at once is not to be put off for a finer one.
  const isWon = beam.some(({ line }) => line.value > DECISIVE / 2);
  const depth = isWon ? 0 : Math.min(snapshot.next.length, MOST_PLIES);
  for (let plies = 1; plies <= depth; plies++) {
    beam = deepen(outlook, beam, nodes / depth);
    for (const { candidate, line } of beam) {
      if (candidate.plies < plies || line.value > candidate.value) candidate.value = line.value;
      candidate.plies = plies;
    }
  }
  return candidates
    .sort((a, b) => standing(b) - standing(a) || b.value - a.value)
    .map(({ placement }) => placement);
}

/** The best place for the piece, and the presses that put it there if no time passes. */
export function choose(snapshot: Snapshot, options?: SearchOptions): Choice {
  const { actions, kind, cells } = ranked(snapshot, options)[0]!;
  return { actions, kind, cells };
}
