import type { Cell } from '../engine/index.ts';
import { brushFor } from './drawings.ts';
import {
  impactOf,
  showBurst,
  showCrumble,
  showDrop,
  showPoints,
  showWipe,
  weightOf,
} from './effects.ts';
import { setAttributes } from './elements.ts';
import { cellSizeFor, fitted } from './fitted.ts';
import type { Look } from './look.ts';
import { addPlayfield, peekRowsOf, type Playfield } from './playfield.ts';
import type { BoardOptions, BoardView, Frame } from './renderer.ts';
import { blocksIn, type Stack } from './stack.ts';
import { createTracker, type Update } from './tracker.ts';

/** Nothing may flash more than three times a second. */
const FLASH_GAP_MS = 340;

/** A board in play. The state changes at once, and effects show how it came about. */
export function createBoard(host: HTMLElement, options: BoardOptions, look: Look): BoardView {
  const tracker = createTracker();
  let field: Playfield | undefined;
  let stack: Stack = [];
  let hasCrumbled = false;
  let flashedAt = -Infinity;

  function takeFlash(): boolean {
    const isDue = performance.now() - flashedAt > FLASH_GAP_MS;
    if (isDue) flashedAt = performance.now();
    return isDue;
  }

  function showNews(field: Playfield, update: Update, piece?: Cell[]): void {
    const { lock, clear, award, wiped, isLost } = update;
    const weight = award ? weightOf(award) : 0;
    if (lock) {
      const impact = impactOf(lock);
      if (lock.dropped !== null && !look.reducedMotion) showDrop(field, lock, weight);
      if (clear) showBurst(field, clear, impact, weight, takeFlash());
      if (award) {
        const text = `+${options.formatNumber(award.points)}`;
        showPoints(field, text, [impact[0], clear?.rows[0] ?? impact[1]], weight, piece);
      }
    }
    if (wiped) showWipe(field, wiped);
    if (isLost) showCrumble(field, blocksIn(stack, field.rows - stack.length));
  }

  function show(field: Playfield, { snapshot, isRunning, outlines }: Frame): void {
    field.piece.draw(snapshot, isRunning);
    field.showOutlines(outlines);
    const update = tracker.update(snapshot);
    if (update) {
      field.showStack((stack = update.stack), update.offsets);
      showNews(field, update, snapshot.piece?.cells);
    }
    // A replay can be wound back from its end.
    if (hasCrumbled && snapshot.status !== 'over') field.effects.replaceChildren();
    hasCrumbled = snapshot.status === 'over' && (hasCrumbled || !!update?.isLost);
    field.stack.classList.toggle('playfield-crumbled', hasCrumbled);
  }

  const view = fitted<Frame>(
    host,
    ({ snapshot }) => snapshot.board.length,
    (room, { snapshot }) => {
      const [columns, rows] = [snapshot.board[0]!.length, snapshot.board.length];
      const peekRows = peekRowsOf(snapshot);
      const brush = brushFor(cellSizeFor(room, columns, rows + peekRows), look);
      const built = addPlayfield(host, brush, [columns, rows], { peekRows, isLive: true });
      setAttributes(built.well, options.attributes);
      built.showStack(stack);
      field = built;
      return (frame) => show(built, frame);
    },
  );
  return {
    ...view,
    react: tracker.note,
    refuse: (action) => field?.piece.nudge(action),
    get cellPx() {
      return field?.brush.cellPx ?? 0;
    },
  };
}
