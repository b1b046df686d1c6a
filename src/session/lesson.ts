import { SANDBOX_MODE } from '../catalog/index.ts';
import type { Action, GameEvent, GameOptions, Start } from '../engine/index.ts';
import { openLevel, type Progress } from '../player/progress.ts';
import type { Settings } from '../player/settings.ts';
import type { Cancel } from './clock.ts';
import type { Loop } from './loop.ts';

export interface LessonStep {
  name: 'move' | 'turn' | 'lower' | 'drop' | 'four';
  /** Each step has a board of its own, so nothing done earlier can stand in its way. */
  start: Start;
  /** It is done after so many `times` of these, or without them by clearing four rows. */
  actions?: Action[];
  times: number;
}

const FLOOR = ['JJ.......OO', 'J...SS...OO', 'J..SS..IIII'];
const WELL = ['LLZZJJJT.OO', 'SLOZZSJT.OO', 'SLOOSSTT.JJ', 'IIIISLLT.JJ'];

export const LESSON_STEPS: LessonStep[] = [
  { name: 'move', start: { board: FLOOR, queue: 'L' }, actions: ['left', 'right'], times: 2 },
  { name: 'turn', start: { board: FLOOR, queue: 'T' }, actions: ['turn', 'turnBack'], times: 1 },
  { name: 'lower', start: { board: FLOOR, queue: 'Z' }, actions: ['down'], times: 2 },
  { name: 'drop', start: { board: FLOOR, queue: 'T' }, actions: ['drop'], times: 1 },
  {
    name: 'four',
    start: { board: WELL, piece: { kind: 'I', state: 1, x: 4, y: 1 }, queue: 'T' },
    times: 1,
  },
];

export function lessonGame({ start }: LessonStep): GameOptions {
  return { mode: SANDBOX_MODE, rows: 15, columns: 11, start };
}

/** The lesson is of gestures, and comes once, before the first level. */
export function needsLesson(progress: Progress, { scheme }: Settings): boolean {
  return !progress.seen.includes('lesson') && openLevel(progress) === 1 && scheme === 'gestures';
}

/** Calls `onDone` once the player has done a step. A missed four is taken back, for another try. */
export function followStep(step: LessonStep, { game, on }: Loop, onDone: () => void): Cancel {
  let times = 0;
  const counts = (event: GameEvent): boolean =>
    step.actions
      ? event.type === 'input' && step.actions.includes(event.input[1])
      : event.type === 'cleared' && event.rows.length === 4;
  return on((event) => {
    if (counts(event) && ++times === step.times) onDone();
    if (!step.actions && times === 0 && event.type === 'appeared') game.press('undo');
  });
}
