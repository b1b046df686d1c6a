import { setTimeout as sleep } from 'node:timers/promises';
import { choose } from '../../src/bot/index.ts';
import { boardOf, enter, gesturesFor, type Gesture } from '../browser/harness/player.ts';
import type { Tab } from '../browser/harness/tab.ts';

const GESTURE_MS = 1000 / 3;

export const LEVEL_1 = '#level=1&seed=1';

/** Makes one gesture, and waits out the rest of its third of a second. */
export async function onTheBeat(tab: Tab, gesture: Gesture) {
  await Promise.all([gesture(tab), sleep(GESTURE_MS)]);
}

/** Plays the campaign by thumb for so long, at three gestures a second, and returns them. */
export async function playSteadily(tab: Tab, seconds: number) {
  const board = await boardOf(tab);
  const made: Gesture[] = [];
  while (made.length * GESTURE_MS < seconds * 1000) {
    const snapshot = (await tab.snapshot())!;
    if (snapshot.status !== 'playing') {
      await enter(tab, /^(Next level|Retry)$/);
      continue;
    }
    // A spinner spoils a plan, so it gets a fresh look after each gesture.
    const gestures = gesturesFor(choose(snapshot, { nodes: 0 }).actions, board);
    for (const gesture of gestures.slice(0, snapshot.piece!.spinner ? 1 : undefined)) {
      await onTheBeat(tab, gesture);
      made.push(gesture);
    }
  }
  return made;
}
