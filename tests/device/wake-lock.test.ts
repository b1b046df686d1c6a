import { setImmediate as settled } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

async function phone() {
  const locks: { released: boolean }[] = [];
  const request = vi.fn(async () => {
    await settled();
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('document', new EventTarget());
  vi.resetModules();
  const { keepAwake } = await import('../../src/device/wake-lock.ts');
  async function held() {
    for (let turns = 0; turns < 5; turns++) await settled();
    return locks.filter(({ released }) => !released).length;
  }
  return { keepAwake, request, locks, held };
}

test.each([true, false])('quick toggles end as the last one asked: %s', async (last) => {
  const { keepAwake, held } = await phone();
  for (const on of [true, false, true, true, last]) {
    keepAwake(on);
    await Promise.resolve();
  }
  expect(await held()).toBe(Number(last));
});

test('a lock that was refused or taken away is asked for again when the page is shown', async () => {
  const { keepAwake, request, locks, held } = await phone();
  request.mockRejectedValueOnce(new Error('Low battery'));
  keepAwake(true);
  for (let times = 0; times < 2; times++) {
    expect(await held()).toBe(0);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(await held()).toBe(1);
    locks.at(-1)!.released = true;
  }
});
