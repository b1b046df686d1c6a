import type { Snapshot } from '../engine/index.ts';
import { imprintOf } from './stack.ts';
import { continuations, DECISIVE, draw, extend, presentLine, type Line } from './line.ts';
import { comingCharge, outlookOf, type Outlook } from './outlook.ts';
import { rides } from './riding.ts';
import { placements, usesHold, type Choice, type Placement } from './placements.ts';
import { weightsFor, type Weights } from './weights.ts';

export interface SearchOptions {
  /** About how many placements of coming pieces to weigh. At 0 the preview is not searched. */
  nodes?: number;
  weights?: Weights;
  /** With the drill, also weigh letting a spinner charge. The choice then says for how many `beats`. */
  waits?: boolean;
}

const DEFAULT_NODES = 1000;
/** Where the engine lands each piece, a node costs about three times as much. */
const DEFAULT_DRILLING_NODES = 300;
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
  placement: Omit<Placement, 'state'>,
): Line {
  const { kind, cells, spin, beats = 0 } = placement;
  const holds = usesHold(placement);
  const [piece, hand] = draw(present.hand, holds);
  const charge = holds ? comingCharge(outlook, piece!, present.ground.stack) : placement.charge;
  const imprint = imprintOf(cells, outlook.field.rows);
  return extend(outlook, present, { kind, imprint, spin, charge, beats }, hand);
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
  const { weights = weightsFor(snapshot), waits } = options;
  const outlook = outlookOf(snapshot, weights, waits);
  const present = presentLine(snapshot);
  const { nodes = present.ground.board ? DEFAULT_DRILLING_NODES : DEFAULT_NODES } = options;
  if (!Number.isInteger(nodes) || nodes < 0) {
    throw new RangeError(`nodes must be a whole number from 0 up, not ${nodes}.`);
  }
  const reachable = [...placements(snapshot), ...(waits ? rides(snapshot) : [])];
  let beam = reachable.map((placement): Branch => {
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
  const { state, spin, ...choice } = ranked(snapshot, options)[0]!;
  return choice;
}
