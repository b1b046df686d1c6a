import { createAnimator, isInDanger } from './animator.ts';
import { cellSizeFor, prepare } from './canvas.ts';
import type { Look } from './look.ts';
import { createPainter } from './painter.ts';
import { paintPreview } from './preview.ts';
import type { BoardView, Frame, Renderer, View } from './renderer.ts';

type Room = Pick<DOMRectReadOnly, 'width' | 'height'>;

/** A picture with smaller cells than this cannot be made out, and is left out. */
const LEAST_CELL_PX = 3;

function append<Tag extends 'div' | 'canvas'>(
  parent: HTMLElement,
  tag: Tag,
  className = '',
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Lays a view out for its host's room, and again when that changes. `layOut` returns its painter. */
function fitted<Content>(
  host: HTMLElement,
  layOut: (room: Room, content: Content) => (content: Content) => void,
): View<Content> {
  let room: Room = { width: 0, height: 0 };
  let latest: Content | undefined;
  let paint: ((content: Content) => void) | undefined;

  function draw(content: Content): void {
    latest = content;
    (paint ??= layOut(room, content))(content);
  }
  const observer = new ResizeObserver(([entry]) => {
    room = entry!.contentRect;
    paint = undefined;
    if (latest) draw(latest);
  });
  observer.observe(host);
  return {
    draw,
    dispose() {
      observer.disconnect();
      host.replaceChildren();
    },
  };
}

function createBoard(host: HTMLElement, attributes: Record<string, string>, look: Look): BoardView {
  const frame = append(host, 'div', 'frame');
  const peek = append(frame, 'canvas', 'peek');
  const canvas = append(frame, 'canvas');
  const layer = append(frame, 'div', 'effects');
  for (const [name, value] of Object.entries(attributes)) canvas.setAttribute(name, value);
  let animator: ReturnType<typeof createAnimator> | undefined;
  let cellPx = 0;

  const { draw, dispose } = fitted<Frame>(host, ({ width, height }, first) => {
    const { board, hidden } = first.snapshot;
    const [columns, rows] = [board[0]!.length, board.length];
    // A modern piece appears half hidden, so one row above the board is shown too.
    const peekRows = Math.min(hidden.length, 1);
    const size = cellSizeFor(width, height, columns, rows + peekRows);
    const paintPeek = createPainter(prepare(peek, columns, peekRows, size, look), -1, peekRows);
    const paint = createPainter(prepare(canvas, columns, rows, size, look), 0, rows);
    cellPx = size / devicePixelRatio;
    animator = createAnimator(layer, cellPx, look);
    return ({ snapshot, isRunning, outlines }) => {
      if (peekRows > 0) paintPeek(snapshot);
      paint(snapshot, outlines);
      animator!.followBeat(snapshot, isRunning);
      layer.classList.toggle('danger', isInDanger(snapshot));
    };
  });
  return {
    draw,
    dispose,
    react: (event) => animator?.show(event),
    get cellPx() {
      return cellPx;
    },
  };
}

export function createRenderer(look: Look): Renderer {
  return {
    board: (host, attributes) => createBoard(host, attributes, look),
    still(host) {
      const canvas = append(host, 'canvas', 'frame');
      return fitted(host, ({ width, height }) => ({ picture, outlines }) => {
        const [columns, rows] = [picture.board[0]!.length, picture.board.length];
        const size = cellSizeFor(width, height, columns, rows);
        canvas.style.visibility = size < LEAST_CELL_PX * devicePixelRatio ? 'hidden' : '';
        createPainter(prepare(canvas, columns, rows, size, look), 0, rows)(picture, outlines);
      });
    },
    preview(host) {
      const canvas = append(host, 'canvas');
      return {
        draw: ({ piece, cellPx }) => paintPreview(canvas, piece, cellPx, look),
        dispose: () => canvas.remove(),
      };
    },
  };
}
