import { isEmptyRow, type Cell, type GameEvent, type Snapshot } from '../engine/index.ts';
import { PALETTES, type Look } from './look.ts';

/**
 * Animations are small elements over the canvas that change only in opacity and transform.
 * The compositor runs those, so they cost no script in any frame and can delay no input.
 */
export interface Animator {
  show(event: GameEvent): void;
  /** Keeps a ring closing on a spinner, to meet it on the beat. */
  followBeat(snapshot: Snapshot, isRunning: boolean): void;
}

type Box = [x: number, y: number, width: number, height: number];

const DANGER_ROWS = 4;
const RING_CELLS = 4.5;

export function isInDanger({ board }: Pick<Snapshot, 'board'>): boolean {
  return !isEmptyRow(board[Math.min(DANGER_ROWS, board.length >> 2)]!);
}

function boxAround(cells: Cell[]): Box {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) + 1 - x, Math.max(...ys) + 1 - y];
}

/** `layer` covers the board exactly, and `cellPx` is a cell's side in CSS pixels. */
export function createAnimator(layer: HTMLElement, cellPx: number, look: Look): Animator {
  const palette = PALETTES[look.theme];
  layer.replaceChildren();
  let ring: { holder: HTMLElement; key: string } | null = null;

  function add(parent: HTMLElement, box: Box | null, colour = ''): HTMLElement {
    const element = parent.appendChild(document.createElement('i'));
    const [left, top, width, height] = box?.map((cells) => `${cells * cellPx}px`) ?? [];
    Object.assign(element.style, box && { left, top, width, height }, { background: colour });
    return element;
  }

  /** With reduced motion, things fade where they are. */
  function fade(element: HTMLElement, from: number, duration: number, to = 'none'): void {
    const transform = look.reducedMotion ? 'none' : to;
    const frames = [{ opacity: from }, { opacity: 0, transform }];
    element.animate(frames, { duration, easing: 'ease-out' }).onfinish = () => element.remove();
  }

  function showFixed({ cells, kind, dropped }: GameEvent & { type: 'fixed' }): void {
    const [x, y, width, height] = boxAround(cells);
    const trail = look.reducedMotion ? 0 : (dropped ?? 0);
    const group = add(layer, [x, y - trail, width, height + trail]);
    if (trail > 0) add(group, [0, 0, width, trail], palette.kinds[kind]).style.opacity = '0.4';
    for (const cell of cells) add(group, [cell[0] - x, cell[1] - y + trail, 1, 1], palette.ink);
    fade(group, 0.6, 140);
  }

  return {
    show(event) {
      if (event.type === 'fixed') showFixed(event);
      if (event.type === 'cleared') {
        const columns = event.before[0]!.length;
        for (const y of event.rows) {
          fade(add(layer, [0, y, columns, 1], palette.ink), 0.9, 260, 'scaleY(0)');
        }
      }
      if (event.type === 'levelPassed' || event.type === 'won' || event.type === 'wiped') {
        fade(add(layer, null, 'var(--accent)'), 0.8, 450, 'translateY(-100%)');
      }
    },

    followBeat({ piece, beat, serial, time }, isRunning) {
      const key = piece && beat && isRunning ? `${serial} ${time + beat.in}` : null;
      if (ring && ring.key !== key) {
        ring.holder.remove();
        ring = null;
      }
      if (!key || !piece || !beat) return;
      if (!ring) {
        ring = {
          key,
          holder: add(layer, [-RING_CELLS / 2, -RING_CELLS / 2, RING_CELLS, RING_CELLS]),
        };
        const circle = add(ring.holder, null);
        circle.className = 'ring';
        const transform = look.reducedMotion ? 'none' : 'scale(1.8)';
        const timing = {
          duration: beat.every,
          delay: beat.in - beat.every,
          fill: 'backwards',
        } as const;
        circle.animate([{ opacity: 0.1, transform }, { opacity: 1 }], timing);
      }
      const [x, y, width, height] = boxAround(piece.cells);
      const [left, top] = [(x + width / 2) * cellPx, (y + height / 2) * cellPx];
      ring.holder.style.transform = `translate(${left}px, ${top}px)`;
    },
  };
}
