import type { Award, Cell } from '../engine/index.ts';
import { boxAround, middleOf, overlap, type Box } from './box.ts';
import { drawRing, RING_ARCS, RING_RADIUS } from './drawings.ts';
import { addLabel, addSprite, translation } from './elements.ts';
import { between, EASE_OUT, startEffect, type Shard } from './motion.ts';
import type { Playfield } from './playfield.ts';
import type { PlacedBlock } from './stack.ts';
import type { News } from './tracker.ts';

type Lock = NonNullable<News['lock']>;

/** The weight of a four, a T-spin or a perfect clear. One row weighs 1. */
const FEAT = 5;
const KICK_PX = 3;
/** How long a burst takes to spread by one column. */
const WAVE_MS = 11;
/** Each shard is a layer, and a full board has too many cells for that. */
const MOST_SHARDS = 200;

export function weightOf({ rows, spin, perfect, combo }: Award): number {
  if (rows >= 4 || spin === 'full' || perfect) return FEAT;
  return Math.min(Math.max(rows, 1) + combo / 2, FEAT - 1);
}

/** Makes shards of the cells of some blocks, or of an even share of them. */
function shardsOf(
  { brush: { palette } }: Playfield,
  blocks: PlacedBlock[],
  flightOf: (cell: Cell) => Omit<Shard, 'from' | 'colour'>,
): Shard[] {
  const shards = blocks.flatMap(({ kind, cells, isObstacle }) => {
    const colour = palette.pieces[kind] + (isObstacle ? palette.muted : '');
    return cells.map((from) => ({ from, colour, ...flightOf(from) }));
  });
  const stride = Math.ceil(shards.length / MOST_SHARDS);
  return shards.filter((_, index) => index % stride === 0);
}

/** A trail, a kick and dust. */
export function showDrop(field: Playfield, { kind, cells, dropped }: Lock, weight: number): void {
  const { palette } = field.brush;
  const { addBar, addShard } = startEffect(field, 280);
  const [left, , width] = boxAround(cells);
  for (let x = left; x < left + width; x++) {
    const [, top] = boxAround(cells.filter((cell) => cell[0] === x));
    addBar([x + 0.05, top - dropped!, 0.95, dropped!], palette.pieces[kind], [
      { opacity: 0.34, easing: 'ease-out' },
      { opacity: 0, transform: `translateY(${between(25, 50)}%)scale(.5,0)` },
    ]);
  }
  const bottom = Math.max(...cells.map(([, y]) => y));
  const [footLeft, , footWidth] = boxAround(cells.filter(([, y]) => y === bottom));
  for (const reach of weight ? [] : [-1.3, -0.6, 0.6, 1.3]) {
    addShard({
      from: [footLeft - 0.5 + (reach > 0 ? footWidth : 0), bottom + 0.35],
      colour: `${palette.ink}cc`,
      side: between(0.2, 0.32),
      thrown: [reach * between(0.8, 1.2), Math.abs(reach) - between(1.7, 2.1)],
      fall: 0.3,
      lasting: 2,
    });
  }
  const transform = `translateY(${KICK_PX + weight}px)`;
  field.stack.animate([{ transform, offset: 0.12, easing: EASE_OUT }], 280);
}

/** The cells of full rows fly apart, in a wave from where the piece landed. */
export function showBurst(
  field: Playfield,
  { rows, blocks }: NonNullable<News['clear']>,
  [middle, depth]: Cell,
  weight: number,
  mayFlash: boolean,
): void {
  const { brush, columns } = field;
  const duration = 520 + 60 * weight;
  const { layer, play, addBar, addShard } = startEffect(field, duration);
  const waitAt = (distance: number): number => Math.min(distance * WAVE_MS, 160) / duration;
  const bright = blocks.map((block) => ({ ...block, isObstacle: false }));
  shardsOf(field, bright, ([x]) => ({
    thrown: [
      Math.sign(x + 0.5 - middle) * between(0.3, 1.2 + weight * 0.5) + between(-0.6, 0.6),
      -between(0.6, 2.2 + weight * 1.5),
    ],
    fall: 2.5 + weight * 0.7,
    wait: waitAt(Math.abs(x + 0.5 - middle)),
    spare: between(0, 0.2),
    lasting: between(0.6, 1.1),
  })).forEach(addShard);
  if (brush.look.reducedMotion) return;

  // What the wave has not reached yet is lit.
  for (const y of mayFlash ? rows : []) {
    for (const [x, width, side] of [
      [0, middle, -1],
      [middle, columns - middle, 1],
    ] as const) {
      const transform = `translateX(${50 * side}%)scaleX(0)`;
      addBar([x, y + 0.05, width, 0.95], '#fff', [
        { transform: 'translateX(0)scaleX(1)' },
        { transform, offset: waitAt(width) },
        { transform },
      ]);
    }
  }
  if (weight < FEAT) return;
  const box: Box = [middle - RING_RADIUS, depth - RING_RADIUS, 2 * RING_RADIUS, 2 * RING_RADIUS];
  play(addSprite(layer, brush, box, drawRing(brush, RING_ARCS)).element, [
    { transform: 'rotate(0)scale(.3)', opacity: 1, easing: EASE_OUT },
    { transform: 'rotate(120deg)scale(3)', opacity: 0, offset: 0.8 },
    { opacity: 0 },
  ]);
}

/** Points rise from a row, on the other side of the board if the live piece is in their way. */
export function showPoints(
  field: Playfield,
  text: string,
  [middle, row]: Cell,
  weight: number,
  piece?: Cell[],
): void {
  const { brush, columns } = field;
  const height = Math.min((22 + 5 * weight) / brush.cellPx, columns / text.length);
  const width = height * text.length * 0.66;
  const climb = height * 0.6 + 1 + weight * 0.3;
  const top = Math.max(row - height, climb);
  const isClear = (x: number): boolean =>
    !piece || !overlap([x - 1, top - climb - 2, width + 2, height + climb + 2], boxAround(piece));
  const nearest = Math.max(0.3, Math.min(middle - width / 2, columns - width - 0.3));
  const left = [nearest, 0, columns - width].find(isClear) ?? 0;
  const { layer, play } = startEffect(field, 750 + 50 * weight);
  const risen = (part: number): string => translation(brush, 0, -climb * part);
  play(addLabel(layer, brush, [left, top, width, height], text, brush.palette.gold), [
    { transform: `${risen(0)}scale(.6)`, opacity: 1, easing: EASE_OUT },
    { transform: `${risen(0.85)}scale(1)`, opacity: 1, offset: 0.75 },
    { transform: `${risen(1)}scale(1)`, opacity: 0 },
  ]);
}

/** The stack gives way from the top down. */
export function showCrumble(field: Playfield, blocks: PlacedBlock[]): void {
  const { columns, rows } = field;
  shardsOf(field, blocks, ([x, y]) => ({
    thrown: [(x / columns - 0.5) * 3 + between(-1.5, 1.5), -between(0, 1)],
    fall: between(0.5, 0.8) * rows,
    wait: Math.max(0, y / rows) * 0.3 + between(0, 0.1),
    lasting: 3,
  })).forEach(startEffect(field, 720).addShard);
}

/** The stack floats away, from left to right. */
export function showWipe(field: Playfield, blocks: PlacedBlock[]): void {
  const { columns, rows } = field;
  shardsOf(field, blocks, ([x, y]) => {
    const wait = (x / columns + Math.max(0, y / rows)) * 0.2;
    return { thrown: [between(0, 1), -between(0.5, 1.5)], fall: -1, wait, spare: 0.4 - wait };
  }).forEach(startEffect(field, 640).addShard);
}

export const impactOf = ({ cells }: Lock): Cell => middleOf(boxAround(cells));
