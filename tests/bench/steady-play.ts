import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { choose } from '../../src/bot/index.ts';
import { openPhone, type Phone } from '../browser/harness/phone.ts';
import { boardOf, enter, gesturesFor, type Gesture } from '../browser/harness/player.ts';
import type { Site } from '../browser/harness/site.ts';
import type { Tab } from '../browser/harness/tab.ts';
import { until } from '../browser/harness/until.ts';

const GESTURE_MS = 1000 / 3;

export const SLOWDOWN = 4;

export async function startLevel1(site: Site, rate = 1) {
  const phone = await openPhone(`${site.url}#level=1&seed=1`);
  await phone.offlineReady();
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  await enter(phone, 'Play');
  return phone;
}

/** Opens one of the pages in this folder, to compare the game with. */
export async function openBarePage(site: Site, name: string, { hash = '', rate = 1 }) {
  const address = site.addPage(`/${name}`, readFileSync(new URL(name, import.meta.url), 'utf8'));
  const phone = await openPhone(address + hash);
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  return phone;
}

/** Makes one gesture, and waits out the rest of its third of a second. */
async function onTheBeat(tab: Tab, gesture: Gesture) {
  await Promise.all([gesture(tab), sleep(GESTURE_MS)]);
}

export async function repeat(phone: Phone, gestures: Gesture[]) {
  for (const gesture of gestures) await onTheBeat(phone, gesture);
  if (phone.problems.length > 0) throw new Error(`The page failed: ${phone.problems}`);
}

/** Asks by the bare protocol, because Playwright's own queries would be the page's longest tasks. */
function untilTruthy({ cdp }: Tab, expression: string) {
  const ask = async () =>
    (await cdp.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  return until(expression, ask, 10_000);
}

/** Taps "Next level" or "Retry" as soon as it answers, and waits out the countdown. */
async function goOn(tab: Tab) {
  const { x, y, width, height } = await untilTruthy(
    tab,
    `document.querySelector('.panel .primary:enabled')?.getBoundingClientRect().toJSON()`,
  );
  await tab.touch.tap({ x: x + width / 2, y: y + height / 2 });
  await untilTruthy(tab, `!document.querySelector('.panel, .countdown')`);
}

/** Plays the campaign by thumb for so long, at three gestures a second, and returns them. */
export async function playSteadily(tab: Tab, seconds: number) {
  const board = await boardOf(tab);
  const made: Gesture[] = [];
  while (made.length * GESTURE_MS < seconds * 1000) {
    const snapshot = (await tab.snapshot())!;
    if (snapshot.status !== 'playing') {
      await goOn(tab);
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
