import type { Cell, GameEvent } from '../engine/index.ts';
import { boxAround, middleOf } from './box.ts';
import { showDrop } from './drop.ts';
import {
  showBurst,
  showCrumble,
  showPoints,
  showShockwave,
  showWipe,
  weightOf,
} from './effects.ts';
import { setAttributes } from './elements.ts';
import { fitted } from './fitted.ts';
import type { Look } from './look.ts';
import { addPlayfield, gridOf, type Playfield } from './playfield.ts';
import type { BoardExtra, BoardOptions, BoardView, Frame } from './renderer.ts';
import { blocksIn, type Stack } from './stack.ts';
import { createTracker, type Lock, type Update } from './tracker.ts';

/** Nothing may flash more than three times a second. */
const FLASH_GAP_MS = 340;

const impactOf = ({ cells }: Lock): Cell => middleOf(boxAround(cells));

/** A board in play. The state changes at once, and effects show how it came about. */
export function createBoard(host: HTMLElement, options: BoardOptions, look: Look): BoardView {
  const tracker = createTracker();
  let field: Playfield | undefined;
  let stack: Stack = [];
  let showExtra: ReturnType<BoardExtra> | undefined;
  let events: GameEvent[] = [];
  let hasCrumbled = false;
  let flashedAt = -Infinity;

  function takeFlash(): boolean {
    const isDue = performance.now() - flashedAt > FLASH_GAP_MS;
    if (isDue) flashedAt = performance.now();
    return isDue;
  }

  function adorn(field: Playfield, lock: Lock, { clear, award }: Update, piece?: Cell[]): void {
    const weight = weightOf(award);
    const [x, y] = impactOf(lock);
    if (!look.reducedMotion) {
      if (lock.dropped !== null) showDrop(field, lock, weight);
      showShockwave(field, [x, y], weight);
    }
    if (!award) return;
    const text = `+${options.formatNumber(award.points)}`;
    showPoints(field, text, [x, clear?.rows[0] ?? y], weight, piece);
  }

  function showNews(field: Playfield, update: Update, piece?: Cell[]): void {
    const { lock, clear, award, wiped, isLost } = update;
    if (lock && clear) showBurst(field, clear.blocks, impactOf(lock), weightOf(award), takeFlash());
    if (lock) adorn(field, lock, update, piece);
    if (wiped) showWipe(field, wiped);
    if (isLost) showCrumble(field, blocksIn(stack, field.rows - stack.length));
  }

  function show(field: Playfield, { snapshot, isRunning, outlines }: Frame): void {
    field.piece.draw(snapshot, isRunning);
    field.showOutlines(outlines);
    const update = tracker.update(snapshot);
    if (update) {
      field.showStack((stack = update.stack), update.offsetOf);
      showNews(field, update, snapshot.piece?.cells);
    }
    showExtra?.(snapshot, events);
    events = [];
    // A replay can be wound back from its end.
    hasCrumbled = snapshot.status === 'over' && (hasCrumbled || !!update?.isLost);
    field.stack.classList.toggle('playfield-crumbled', hasCrumbled);
  }

  const view = fitted<Frame>(
    host,
    ({ snapshot }) => `${gridOf(snapshot)}`,
    (room, { snapshot }) => {
      const built = addPlayfield(host, room, look, snapshot, true);
      setAttributes(built.well, options.attributes);
      built.showStack(stack);
      field = built;
      showExtra = options.extra?.(built);
      return (frame) => show(built, frame);
    },
  );
  return {
    ...view,
    react(event) {
      tracker.note(event);
      events.push(event);
    },
    refuse: (action) => field?.piece.nudge(action),
    get cellPx() {
      return field?.brush.cellPx ?? 0;
    },
  };
}
