import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchUpdates } from '../../src/device/updates.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Watches in a page whose `register` does as told. It has no `location`, so it cannot reload. */
async function watch(answer?: () => Promise<unknown>) {
  const [window, document] = [new EventTarget(), new EventTarget()];
  const register = vi.fn(answer);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', document);
  vi.stubGlobal('caches', { match: async () => undefined });
  vi.stubGlobal('navigator', { onLine: true, serviceWorker: answer && { register } });
  const news = [];
  const { apply } = watchUpdates((item) => news.push(item));
  await vi.advanceTimersByTimeAsync(0);
  return { window, document, register, news, apply };
}

const noSignal = () => Promise.reject(new TypeError('Failed to fetch'));

test.each([
  ['has no service workers', undefined],
  ['refuses them', () => Promise.reject(new DOMException('', 'SecurityError'))],
])('a browser that %s is called unsupported once, and no timer runs', async (_, answer) => {
  const { news, window } = await watch(answer);
  window.dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(0);
  expect([news, vi.getTimerCount()]).toEqual([['unsupported'], 0]);
});

test.each([
  ['window', 'online'],
  ['document', 'visibilitychange'],
  ['window', 'pointerup'],
])('with no signal the retries end, and %s hearing "%s" tries again', async (target, type) => {
  const page = await watch(noSignal);
  await vi.advanceTimersByTimeAsync(600_000);
  expect([page.news, page.register.mock.calls.length, vi.getTimerCount()]).toEqual([[], 6, 0]);
  page[target].dispatchEvent(new Event(type));
  expect(page.register).toHaveBeenCalledTimes(7);
});

test.each([
  ['activated', 'ready'],
  ['redundant', 'Error'],
  ['installed', 'TimeoutError'],
])('applying a release whose silent worker ends up %s gives: %s', async (state, outcome) => {
  const waiting = Object.assign(new EventTarget(), { state: 'installed', postMessage() {} });
  const { news, apply } = await watch(async () => ({ active: {}, waiting }));
  expect(news).toEqual(['updateWaiting']);
  const applied = apply().then(
    () => 'ready',
    ({ name }) => name,
  );
  Object.assign(waiting, { state }).dispatchEvent(new Event('statechange'));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await applied).toBe(outcome);
});
