import type { Cell, Kind } from '../../pieces.ts';

// The Super Rotation System's clockwise kicks, by the state turned from. As in its usual tables,
// y points up here. A turn back tries the opposite of the turn that it reverses.
const KICKS = [
  '-1,0 -1,1 0,-2 -1,-2',
  '1,0 1,-1 0,2 1,2',
  '1,0 1,1 0,-2 1,-2',
  '-1,0 -1,-1 0,2 -1,2',
];
const I_KICKS = [
  '-2,0 1,0 -2,-1 1,2',
  '-1,0 2,0 -1,2 2,-1',
  '2,0 -1,0 2,1 -1,-2',
  '1,0 -2,0 1,-2 -2,1',
];

// The system has no half turn. Ours first steps to where the piece's body was, then to each side.
const HALF_KICKS = ['0,1 1,0 -1,0', '1,0 0,1 -1,0', '0,-1 -1,0 1,0', '-1,0 0,1 1,0'];

function parseKicks(text: string, sign: 1 | -1): Cell[] {
  return `0,0 ${text}`.split(' ').map((pair) => {
    const [right, up] = pair.split(',').map(Number) as Cell;
    return [right * sign || 0, -up * sign || 0];
  });
}

/** The steps that a turn tries, in order, with y pointing down as on the board. */
export function kicksFor(kind: Kind, from: number, to: number): Cell[] {
  const table = kind === 'I' ? I_KICKS : KICKS;
  if (to === (from + 1) % 4) return parseKicks(table[from]!, 1);
  if (from === (to + 1) % 4) return parseKicks(table[to]!, -1);
  return parseKicks(HALF_KICKS[from]!, 1);
}
