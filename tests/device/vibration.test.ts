import { afterEach, expect, test, vi } from 'vitest';
import type { Effect } from '../../src/audio/effects.ts';

afterEach(() => void vi.unstubAllGlobals());

const PHONE = { userAgent: 'Android Chrome', pointer: 'coarse', hasMethod: true, isTouched: true };

test.each([
  ['a phone vibrates', {}, true, 1],
  ['a phone that was never touched is not asked to', { isTouched: false }, true, 0],
  ['an iPhone cannot', { hasMethod: false }, false, 0],
  ['a desktop cannot', { userAgent: 'Linux Chrome', pointer: 'fine' }, false, 0],
  ['a Windows tablet cannot', { userAgent: 'Windows Chrome' }, false, 0],
  ['Firefox cannot', { userAgent: 'Android Firefox' }, false, 0],
])('%s', async (_, differences, isOffered, calls) => {
  const { userAgent, pointer, hasMethod, isTouched } = { ...PHONE, ...differences };
  const motor = vi.fn();
  const userActivation = { hasBeenActive: isTouched };
  vi.stubGlobal('navigator', { userAgent, userActivation, vibrate: hasMethod && motor });
  vi.stubGlobal('matchMedia', (query) => ({ matches: query === `(pointer: ${pointer})` }));
  vi.resetModules();
  const { canVibrate, vibrate } = await import('../../src/device/vibration.ts');
  vibrate('single');
  expect([canVibrate, motor.mock.calls.length]).toEqual([isOffered, calls]);
});

test('a move is not felt, and heavier events are felt for longer', async () => {
  const motor = vi.fn();
  vi.stubGlobal('navigator', { userAgent: PHONE.userAgent, vibrate: motor });
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  vi.resetModules();
  const { vibrate } = await import('../../src/device/vibration.ts');
  const unfelt: Effect[] = ['move', 'turn', 'refused', 'chime'];
  const felt: Effect[] = [
    'drop',
    'single',
    'double',
    'triple',
    'feat',
    'fanfare',
    'over',
    'finale',
  ];
  for (const effect of [...unfelt, ...felt]) vibrate(effect);
  const lengths = motor.mock.calls.map(([pattern]) =>
    (pattern as number[]).reduce((sum, time, index) => sum + (index % 2 ? 0 : time), 0),
  );
  expect(new Set(lengths).size).toBe(felt.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});
