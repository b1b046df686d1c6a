import { atom, type ReadableAtom } from 'nanostores';
import { SANDBOX_MODE } from '../catalog/index.ts';
import type { Action, GameOptions } from '../engine/index.ts';
import { openLevel, type Progress } from '../player/progress.ts';
import type { Settings } from '../player/settings.ts';
import type { Feed } from './feed.ts';

export const LESSON_GAME: GameOptions = {
  mode: SANDBOX_MODE,
  rows: 14,
  columns: 11,
  start: { board: [], queue: 'LTJ' },
};

interface LessonStep {
  name: 'move' | 'turn' | 'lower' | 'drop';
  /** It is done after so many `times` of these. */
  actions: Action[];
  times: number;
}

export const LESSON_STEPS: LessonStep[] = [
  { name: 'move', actions: ['left', 'right'], times: 2 },
  { name: 'turn', actions: ['turn', 'turnBack'], times: 1 },
  { name: 'lower', actions: ['down'], times: 2 },
  { name: 'drop', actions: ['drop'], times: 1 },
];

/** The lesson is of gestures, and comes once, before the first level. */
export function needsLesson(progress: Progress, { scheme }: Settings): boolean {
  return !progress.seen.includes('lesson') && openLevel(progress) === 1 && scheme === 'gestures';
}

/** How many of the steps the player has done. */
export function followLesson(feed: Feed): ReadableAtom<number> {
  const done = atom(0);
  let times = 0;
  feed.on((event) => {
    const step = LESSON_STEPS[done.get()];
    if (event.type !== 'input' || !step?.actions.includes(event.input[1])) return;
    if (++times < step.times) return;
    times = 0;
    done.set(done.get() + 1);
  });
  return done;
}
