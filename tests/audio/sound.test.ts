import { expect, test } from 'vitest';
import { modulePages } from '../input/module-page.ts';
import type * as InPage from './in-page.ts';

declare const lib: typeof InPage;
const open = modulePages(import.meta.dirname, 'in-page.ts');

test('every sound can be heard, leaves room for another, and ends without a click', async () => {
  const page = await open();
  const sounds = await page.evaluate(async () => {
    const measure = async (name: string, rendering: Promise<AudioBuffer>) => {
      const levels = (await rendering).getChannelData(0).map(Math.abs);
      return { name, peak: levels.reduce((a, b) => Math.max(a, b)), end: levels.at(-1) };
    };
    return Promise.all([
      measure('tune', lib.renderNotes(lib.TUNE.notes, lib.TUNE.seconds)),
      ...Object.entries(lib.EFFECTS).map(([name, notes]) => measure(name, lib.renderNotes(notes))),
    ]);
  });
  expect(sounds).toHaveLength(15);
  for (const { name, peak, end } of sounds) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.5);
    expect(end, name).toBeLessThan(0.001);
  }
});

/** A game's sound with the tune running, and a record of its contexts and sources. */
async function playing() {
  const page = await open();
  await page.mouse.click(1, 1);
  const rig = await page.evaluateHandle(() => {
    const sources: (AudioBufferSourceNode & { hasEnded?: boolean })[] = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      sources.push(this);
      this.addEventListener('ended', () => Object.assign(this, { hasEnded: true }));
      start.apply(this, when);
    };
    const sound = lib.createSound();
    sound.setVolumes(60, 30);
    sound.wake();
    sound.setPlaying(true);
    return { sound, sources, tunes: () => sources.filter(({ loop }) => loop) };
  });
  const reaches = (state: string) =>
    page.waitForFunction(({ rig, state }) => rig.tunes().at(-1)?.context.state === state, {
      rig,
      state,
    });
  await reaches('running');
  return { rig, reaches };
}

test('the last effect rings out after play stops, and then the context sleeps', async () => {
  const { rig, reaches } = await playing();
  await rig.evaluate(({ sound }) => {
    sound.play('over');
    sound.setPlaying(false);
  });
  await reaches('suspended');
  const { seconds, unfinished } = await rig.evaluate(({ sources }) => ({
    seconds: sources.at(-1)!.buffer!.duration,
    unfinished: sources.filter(({ hasEnded }) => !hasEnded).length,
  }));
  expect(seconds).toBeCloseTo(1.68);
  expect(unfinished).toBe(0);
});

test('a hidden page is silent, and the tune comes back with it', async () => {
  const { rig, reaches } = await playing();
  for (const hidden of [true, false]) {
    await rig.evaluate(({ sound }, value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      sound.play('clear');
      sound.wake();
    }, hidden);
    await reaches(hidden ? 'suspended' : 'running');
  }
  expect(await rig.evaluate(({ tunes }) => tunes().length)).toBe(2);
});

test('the next tap replaces an interrupted context', async () => {
  const { rig, reaches } = await playing();
  const contexts = await rig.evaluate(({ sound, tunes }) => {
    Object.defineProperty(tunes()[0]!.context, 'state', { value: 'interrupted' });
    sound.wake();
    return new Set(tunes().map(({ context }) => context)).size;
  });
  expect(contexts).toBe(2);
  await reaches('running');
});

test('a browser with no Web Audio plays on in silence', async () => {
  const page = await open();
  const attempt = page.evaluate(() => {
    Object.assign(window, { AudioContext: undefined, OfflineAudioContext: undefined });
    const sound = lib.createSound();
    sound.setVolumes(100, 100);
    sound.wake();
    sound.setPlaying(true);
    sound.play('drop');
  });
  await expect(attempt).resolves.toBeUndefined();
});
