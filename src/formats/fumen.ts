// Positions as `v115@…`, the notation that players of the genre trade.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { cellsOf, EARTH, EMPTY, isKind, RULE_SETS, type Kind } from '../engine/index.ts';
import { resized, stackOf, type Position } from '../player/draft.ts';
import { attempt, refuse, type Parsed } from './failure.ts';
import { checkLimit } from './limits.ts';

const FUMEN_COLUMNS = 10;
const FUMEN_ROWS = 23;
const USUAL_ROWS = 20;
/** Room for a piece over a stack that is higher than our usual board. */
const HEADROOM = 4;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'];
/** The held piece, the one in hand, and those to come. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]{0,99})/;

function poseOf(page: Page, rows: number): Position['pose'] {
  const mino = page.mino();
  const state = ROTATIONS.indexOf(mino.rotation);
  const cells = mino.positions();
  const shape = cellsOf(RULE_SETS.modern.shapes, { kind: mino.type as Kind, state, x: 0, y: 0 });
  return {
    state,
    x: Math.min(...cells.map(({ x }) => x)) - Math.min(...shape.map(([x]) => x)),
    y: rows - 1 - Math.max(...cells.map(({ y }) => y)) - Math.min(...shape.map(([, y]) => y)),
  };
}

function positionOf(page: Page): Position {
  const { field, operation, comment } = page;
  const drawn = field.str({ garbage: false }).split('\n').filter(Boolean);
  // A Fumen shows full rows until its next page. In play they would never clear.
  const stack = drawn
    .map((row) => row.replaceAll('_', EMPTY).replaceAll('X', EARTH))
    .filter((row) => row.includes(EMPTY));
  const rows = stack.length > USUAL_ROWS - 2 ? stack.length + HEADROOM : USUAL_ROWS;
  const [isQuiz, held = '', inHand = '', coming = ''] = QUIZ.exec(comment) ?? [];
  const known = inHand + held + coming;
  const placed = isKind(operation?.type) ? operation.type : '';
  const hasPose = placed && stack.length === drawn.length && field.canFill(operation);
  return {
    rules: 'modern',
    board: resized(stack, FUMEN_COLUMNS, rows),
    queue: placed + known.replace(placed, ''),
    ...(hasPose && { pose: poseOf(page, rows) }),
    ...(!isQuiz && comment && { comment }),
  };
}

/** A position for each page. Never throws. */
export function parseFumen(text: string): Parsed<Position[]> {
  return attempt(() => {
    checkLimit('fumenSize', text.length);
    // What follows on other lines may be more of it, or other words.
    const lines = text.split(/\r?\n/);
    for (const count of new Set([lines.length, lines.length - 1, 1])) {
      const pages = attempt(() => decoder.decode(lines.slice(0, count).join('')));
      if (pages.ok && pages.value.length > 0) return pages.value.map(positionOf);
    }
    refuse('truncated');
  });
}

export const canBeFumen = ({ board }: Position): boolean =>
  board[0]!.length === FUMEN_COLUMNS && stackOf(board).length <= FUMEN_ROWS;

/** Our special cells become grey, and the queue becomes a quiz. */
export function makeFumen({ board, queue }: Position): string {
  const cells = stackOf(board)
    .join('')
    .replaceAll(EMPTY, '_')
    .replace(/[^_IOTSZJL]/g, 'X');
  const pieces = queue.toUpperCase();
  const comment = pieces ? `#Q=[](${pieces[0]})${pieces.slice(1)}` : undefined;
  return encoder.encode([{ field: Field.create(cells), comment }]);
}
